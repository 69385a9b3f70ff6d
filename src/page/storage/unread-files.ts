/** Says which of an archive's files could not be read. */
import { describeUnread, type Unpacked } from "../../archive/unpack.ts";
import { say } from "../platform/language.ts";
import { dismiss, listed, notify } from "../platform/notices.ts";

export function tellOfUnread(unread: Unpacked["unread"]): void {
  const notes = describeUnread(unread);
  if (notes.length === 0) dismiss("unread");
  else notify("unread", { text: () => listed(notes.map((note) => say(note))), urgent: true });
}
