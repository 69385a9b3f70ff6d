/**
 * What the real compiler's program has in memory besides its variables: its code, its library and its stack. Ours has
 * none of them where the heap lies, so the heap would otherwise be larger here than on a PC.
 */
import { VIDEO } from "../../bios/megabyte.ts";
import { PARAGRAPH, PROGRAM_DATA } from "../runtime/layout.ts";
import type { Token } from "./lexer.ts";
import type { Linked } from "./linker/linked.ts";
import { roundUp } from "./linker/segments.ts";

/** Of one source file's functions. */
export interface CodeMeasure {
  readonly tokens: number;
  readonly startsGraphics: boolean;
  readonly hasReals: boolean;
}

/** The link maps of twelve course designs in the huge model have from 1.2 to 2.1, and most of them 1.7 to 1.8. */
const CODE_BYTES_A_TOKEN = 1.7;
/** DOS's own memory, up to the program's first byte. */
const DOS_BYTES = 0x1a30;
export const LIBRARY_BYTES = 16 * 1024;
/** With the driver and the buffer that `initgraph` takes from the heap. */
const GRAPHICS_BYTES = 26 * 1024;
/** The coprocessor's emulator, and `printf`'s part for reals. */
const REALS_BYTES = 16 * 1024;
const DEFAULT_STACK_BYTES = 4096;

/** The program's own tokens within the braces of its functions. */
function codeTokens(tokens: readonly Token[]): Token[] {
  const code: Token[] = [];
  let depth = 0;
  let isCode = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token.text === "{" && !isCode && tokens[at - 1]?.text === ")") isCode = true;
    if (!isCode) continue;
    if (token.text === "{") depth++;
    else if (token.text === "}") isCode = --depth > 0;
    else if (!token.source.system) code.push(token);
  }
  return code;
}

function isAboutReals({ kind, text }: Token): boolean {
  return text === "float" || text === "double" || (kind === "number" && text.includes("."));
}

export function measureCode(tokens: readonly Token[]): CodeMeasure {
  const code = codeTokens(tokens);
  return {
    tokens: code.length,
    startsGraphics: code.some(({ text }) => text === "initgraph"),
    hasReals: code.some(isAboutReals),
  };
}

/** What the program has given `_stklen`. A stack that shares the data segment takes nothing more. */
function stackBytes({ model, variables }: Linked): number {
  if (model.data === "near") return 0;
  const [low, high = 0] = variables.find(({ global }) => global.name === "_stklen")?.contents?.bytes ?? [];
  return low === undefined ? DEFAULT_STACK_BYTES : low + (high << 8);
}

/** Without the library's. */
export function ownCodeBytes(files: readonly CodeMeasure[]): number {
  return Math.round(CODE_BYTES_A_TOKEN * files.reduce((sum, file) => sum + file.tokens, 0));
}

function bytesBesideVariables(linked: Linked, files: readonly CodeMeasure[]): number {
  const graphics = files.some(({ startsGraphics }) => startsGraphics) ? GRAPHICS_BYTES : 0;
  const reals = files.some(({ hasReals }) => hasReals) ? REALS_BYTES : 0;
  const library = LIBRARY_BYTES + graphics + reals;
  return DOS_BYTES + ownCodeBytes(files) + library + stackBytes(linked);
}

/** The linear address at which the far heap leaves a program about as much as it has on a PC. */
export function farHeapEnd(linked: Linked, files: readonly CodeMeasure[]): number {
  const reserved = linked.rules.heapLeavesRoomForCode ? bytesBesideVariables(linked, files) : 0;
  // The memory below the variables is lost to the heap already.
  return Math.max(linked.heaps.far, VIDEO - roundUp(Math.max(0, reserved - PROGRAM_DATA), PARAGRAPH));
}
