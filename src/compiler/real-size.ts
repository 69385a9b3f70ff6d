/**
 * What the real compiler's program has in memory besides its variables: its code, its library and its stack. Ours has
 * none of them where the heap lies, so the heap would otherwise be larger here than on a PC.
 */
import type { MemoryModel } from "../runtime/model.ts";
import type { Entity } from "./ast.ts";
import type { Token } from "./lexer.ts";
import type { Unit } from "./symbols/context.ts";

/** The link maps of twelve course designs in the huge model have from 1.2 to 2.1, and most of them 1.7 to 1.8. */
const CODE_BYTES_A_TOKEN = 1.7;
/** DOS's own memory, up to the program's first byte. */
const DOS_BYTES = 0x1a30;
const LIBRARY_BYTES = 16 * 1024;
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
  for (const [at, token] of tokens.entries()) {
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

/** What the program has given `_stklen`. A stack that shares the data segment takes nothing more. */
function stackBytes(entities: readonly Entity[], model: MemoryModel): number {
  if (model.data === "near") return 0;
  const given = entities.find(({ name, defined }) => name === "_stklen" && defined)?.initial?.[0]?.value;
  return given?.kind === "number" ? given.value & 0xffff : DEFAULT_STACK_BYTES;
}

/** An estimate, from the tokens of each source file. */
export function bytesBesideVariables(units: readonly Unit[], entities: readonly Entity[], model: MemoryModel): number {
  const code = units.flatMap(({ tokens }) => codeTokens(tokens));
  const graphics = code.some(({ text }) => text === "initgraph") ? GRAPHICS_BYTES : 0;
  const reals = code.some(isAboutReals) ? REALS_BYTES : 0;
  const library = LIBRARY_BYTES + graphics + reals;
  return DOS_BYTES + Math.round(CODE_BYTES_A_TOKEN * code.length) + library + stackBytes(entities, model);
}
