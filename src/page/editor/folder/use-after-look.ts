import { useRef } from "preact/hooks";
import type { Computer } from "../../session/computer.ts";
import { canLinkFolders } from "./commands.ts";
import { watcherFor } from "./watching.ts";

/**
 * The click that brings the user back from another editor may be the one on Run. It must start what they have just
 * saved, so the action waits for the look at the folder that their return has begun.
 */
export function useAfterLook(computer: Computer, action: () => void): () => void {
  const latest = useRef(action);
  latest.current = action;
  return (): void => {
    const look = canLinkFolders() ? watcherFor(computer).lookOnReturn : undefined;
    // After the timeout the editor has been drawn with the new files.
    if (look) void look.then(() => setTimeout(() => latest.current()));
    else action();
  };
}
