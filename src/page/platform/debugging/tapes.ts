/** Tapes as files and as links. */
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { nameOf } from "../../../program/project.ts";
import type { Tape } from "../../../program/tape.ts";
import { MAX_TAPE_BYTES, parseTape } from "../../../program/tape-file.ts";
import { formatTape } from "../../../program/tape-format.ts";
import { entryOf } from "../catalogue.ts";
import { type Pair, say } from "../language.ts";
import { fromLinkText, toLinkText } from "../link-text.ts";
import { notify } from "../notices.ts";
import { knownProgram } from "../route.ts";
import type { ProgramTape } from "../tape-recorder.ts";

const MAX_LINK_LENGTH = 8000;
const MAX_LINKED_BYTES = 1 << 20;
const LINK_PREFIX = "#tape=";

const BAD_TAPE: Pair = ["That tape cannot be played: {0}.", "无法播放这盘磁带：{0}。"];
const TOO_LONG: Pair = [
  "This tape needs {0} characters, and a link may have {1}. Save it as a file instead.",
  "这盘磁带需要 {0} 个字符，而链接最多只能有 {1} 个。请改为保存成文件。",
];
const LINK_READY: Pair = [
  "The link to this tape is in the address bar, ready to copy.",
  "这盘磁带的链接已在地址栏中，可以复制。",
];

/** A tape that names no program is a capture from Turbo C: the 2013 game as written. */
function playable(tape: Tape): ProgramTape {
  const program = knownProgram(tape.program ?? "tetris2013");
  if (!program || program === "dos") throw new Error(`program must be a game or a C file, not "${tape.program}"`);
  const known = entryOf(program).quirks;
  const quirks = tape.quirks ?? (tape.program ? [] : [...known]);
  const unknown = quirks.find((quirk) => !known.includes(quirk));
  if (unknown) throw new Error(`quirks has "${unknown}", which ${nameOf(program)} does not`);
  const lastShot = tape.shots.at(-1) ?? 0;
  const lastKey = tape.keys.at(-1)?.[0] ?? 0;
  return { ...tape, program, quirks, end: tape.end ?? Math.max(lastShot, lastKey) };
}

/** Gives undefined, having told the user why, if the tape is bad. */
function attempt(read: () => Uint8Array): ProgramTape | undefined {
  try {
    return playable(parseTape(read()));
  } catch (error) {
    notify("tape", { text: () => say(BAD_TAPE, (error as Error).message), urgent: true });
    return undefined;
  }
}

export async function tapeFromFile(file: File): Promise<ProgramTape | undefined> {
  const bytes = new Uint8Array(await file.slice(0, MAX_TAPE_BYTES + 1).arrayBuffer());
  return attempt(() => bytes);
}

function unpack(digits: string): Uint8Array {
  if (digits.length > MAX_LINK_LENGTH) throw new Error(`a link may have at most ${MAX_LINK_LENGTH} characters`);
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(fromLinkText(digits), { out: new Uint8Array(MAX_LINKED_BYTES) });
  } catch {
    throw new Error("the link is damaged or cut short");
  }
  if (bytes.length >= MAX_LINKED_BYTES) throw new Error("a link may unpack to at most 1 MB");
  return bytes;
}

export function tapeFromAddress(): ProgramTape | undefined {
  const { hash } = location;
  return hash.startsWith(LINK_PREFIX) ? attempt(() => unpack(hash.slice(LINK_PREFIX.length))) : undefined;
}

export function shareTape(tape: Tape): void {
  const digits = toLinkText(deflateSync(strToU8(formatTape(tape)), { level: 9 }));
  if (digits.length > MAX_LINK_LENGTH) {
    notify("tape", { text: () => say(TOO_LONG, digits.length, MAX_LINK_LENGTH), urgent: true });
    return;
  }
  history.replaceState(null, "", `?view=learn${LINK_PREFIX}${digits}`);
  navigator.clipboard?.writeText(location.href).catch(() => undefined);
  notify("tape", { text: () => say(LINK_READY) });
}
