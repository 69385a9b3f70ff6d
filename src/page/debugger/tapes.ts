/** Tapes as files and as links. */
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { isProject, nameOf } from "../../program/project.ts";
import { Refusal, reasonOf } from "../../program/refusal.ts";
import type { Tape } from "../../program/tape.ts";
import { MAX_TAPE_BYTES, parseTape } from "../../program/tape-file.ts";
import { bytesOfFilesOn, formatTape, withFilesFetched } from "../../program/tape-format.ts";
import { fileNameFor, MAX_TAPE_ZIP_BYTES, openTapeZip, packTape, withFilesFound } from "../../worker/tape-zip.ts";
import { type Pair, say } from "../platform/language.ts";
import { dismiss, notify } from "../platform/notices.ts";
import { entryOf } from "../programs/catalogue.ts";
import { fromLinkText, toLinkText } from "../projects/link-text.ts";
import { knownProgram } from "../session/route.ts";
import type { ProgramTape } from "../session/tape-recorder.ts";
import { downloadWhenFetched } from "../storage/fetching.ts";

const MAX_LINK_LENGTH = 32_000;
/** A game's tape is only its keys. That of a user's program holds its source too. */
const MAX_GAME_LINK_LENGTH = 8000;
const MAX_LINKED_BYTES = 1 << 20;
const LINK_PREFIX = "#tape=";

/** The subject of the notice that a link is in the address bar. It must go when the link does. */
export const LINK_NOTICE = "tape-link";

const BAD_TAPE: Pair = ["That tape cannot be played: {0}.", "无法播放这盘磁带：{0}。"];
const TOO_LONG: Pair = [
  "This tape needs {0} characters, and a link may have {1}. Save it as a file instead.",
  "这盘磁带需要 {0} 个字符，而链接最多只能有 {1} 个。请改为保存成文件。",
];
const TOO_LARGE: Pair = ["a link may unpack to at most 1 MB", "链接解压后最多只能有 1 MB"];
const ZIP_TOO_LARGE: Pair = ["the file is larger than {0} MB", "文件超过了 {0} MB"];
const TOO_MUCH: Pair = [
  "This tape is larger than the 1 MB that a link may hold. Save it as a file instead.",
  "这盘磁带超过了链接所能容纳的 1 MB。请改为保存成文件。",
];
const LINK_READY: Pair = [
  "The link to this tape is in the address bar, ready to copy.",
  "这盘磁带的链接已在地址栏中，可以复制。",
];

/** A tape that names no program is a capture from Turbo C: the 2013 game as written. */
function playable(tape: Tape): ProgramTape {
  const program = knownProgram(tape.program ?? "tetris2013");
  if (!program || program === "dos") {
    throw new Refusal(
      ['program must be a game or a C file, not "{0}"', 'program 必须是游戏或 C 文件，而不是 "{0}"'],
      String(tape.program),
    );
  }
  const known = entryOf(program).quirks;
  const quirks = tape.quirks ?? (tape.program ? [] : [...known]);
  const unknown = quirks.find((quirk) => !known.includes(quirk));
  if (unknown) {
    throw new Refusal(
      ['quirks has "{0}", which {1} does not', 'quirks 中有 "{0}"，但 {1} 没有这个缺陷'],
      unknown,
      nameOf(program),
    );
  }
  const lastShot = tape.shots.at(-1) ?? 0;
  const lastKey = tape.keys.at(-1)?.[0] ?? 0;
  return { ...tape, program, quirks, end: tape.end ?? Math.max(lastShot, lastKey) };
}

function refuse(error: unknown): undefined {
  notify("tape", { text: () => say(BAD_TAPE, say(reasonOf(error))), urgent: true });
}

async function readTapeFile(file: File): Promise<Tape> {
  const isZip = /\.zip$/i.test(file.name);
  if (isZip && file.size > MAX_TAPE_ZIP_BYTES) throw new Refusal(ZIP_TOO_LARGE, MAX_TAPE_ZIP_BYTES >> 20);
  const bytes = new Uint8Array(await (isZip ? file : file.slice(0, MAX_TAPE_BYTES + 1)).arrayBuffer());
  const { json, find } = isZip ? openTapeZip(bytes) : { json: bytes, find: () => undefined };
  return withFilesFound(parseTape(json), find);
}

/** Gives undefined, having told the user why, if the tape is bad. */
export function tapeFromFile(file: File): Promise<ProgramTape | undefined> {
  dismiss("tape");
  return readTapeFile(file).then(playable).catch(refuse);
}

function unpack(digits: string): Uint8Array {
  if (digits.length > MAX_LINK_LENGTH) {
    throw new Refusal(["a link may have at most {0} characters", "链接最多只能有 {0} 个字符"], MAX_LINK_LENGTH);
  }
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(fromLinkText(digits), { out: new Uint8Array(MAX_LINKED_BYTES) });
  } catch {
    throw new Refusal(["the link is damaged or cut short", "链接已损坏或不完整"]);
  }
  if (bytes.length >= MAX_LINKED_BYTES) throw new Refusal(TOO_LARGE);
  return bytes;
}

/** The same for a tape in the address, if there is one. */
export function tapeFromAddress(): ProgramTape | undefined {
  const { hash } = location;
  if (!hash.startsWith(LINK_PREFIX)) return undefined;
  dismiss("tape");
  try {
    return playable(parseTape(unpack(hash.slice(LINK_PREFIX.length))));
  } catch (error) {
    return refuse(error);
  }
}

/** What follows the page's own address. Throws a `Refusal` if the tape is too large. */
export async function tapeLink(tape: Tape): Promise<string> {
  if (bytesOfFilesOn(tape) >= MAX_LINKED_BYTES) throw new Refusal(TOO_MUCH);
  const bytes = strToU8(formatTape(await withFilesFetched(tape)));
  if (bytes.length >= MAX_LINKED_BYTES) throw new Refusal(TOO_MUCH);
  const digits = toLinkText(deflateSync(bytes, { level: 9 }));
  const most = isProject(tape.program) ? MAX_LINK_LENGTH : MAX_GAME_LINK_LENGTH;
  if (digits.length > most) throw new Refusal(TOO_LONG, digits.length, most);
  return `?view=learn${LINK_PREFIX}${digits}`;
}

export function saveTape(tape: Tape): void {
  downloadWhenFetched(fileNameFor(tape), packTape(tape));
}

export async function shareTape(tape: Tape): Promise<void> {
  try {
    history.replaceState(null, "", await tapeLink(tape));
    navigator.clipboard?.writeText(location.href).catch(() => undefined);
    dismiss("tape");
    notify(LINK_NOTICE, { text: () => say(LINK_READY) });
  } catch (error) {
    dismiss(LINK_NOTICE);
    notify("tape", { text: () => say(reasonOf(error)), urgent: true });
  }
}
