/** What a listing shows of its file, in C, C++ or TypeScript. The compiler's lexer reads all three well enough. */
import type { Token } from "../../compiler/lexer.ts";
import { type Definition, declarationsIn } from "../../project/declarations.ts";
import { sortLines, tokensIn } from "../../project/source-lines.ts";

export interface ListingOutline {
  /** The top-level functions. */
  definitions: readonly Definition[];
  /** The lines that hold more than blanks and comments, each with the names that it calls. */
  calls: ReadonlyMap<number, readonly string[]>;
}

/** Our TypeScript is formatted, so a top-level function starts in column 1, and ends at a "}" there. */
function typeScriptFunctions(tokens: readonly Token[]): Definition[] {
  const found: Definition[] = [];
  let name: Token | undefined;
  let isAtTop = false;
  for (const [at, { text, line, startsLine, offset, source }] of tokens.entries()) {
    if (startsLine) isAtTop = offset === 0 || source.text[offset - 1] === "\n";
    if (isAtTop && text === "function") name = tokens[at + 1];
    if (isAtTop && startsLine && text === "}" && name) {
      found.push({ name: name.text, first: name.line, last: line });
      name = undefined;
    }
  }
  return found;
}

function readOutline(file: string, text: string): ListingOutline {
  const tokens = tokensIn(text);
  const calls = new Map(tokens.map(({ line }): [number, string[]] => [line, []]));
  for (const [at, token] of tokens.entries()) {
    // As our sources are written, a blank before the bracket tells `if (` from a call.
    const next = tokens.at(at + 1);
    if (token.kind === "name" && next?.text === "(" && next.gap === "") calls.get(token.line)?.push(token.text);
  }
  if (file.endsWith(".ts")) return { definitions: typeScriptFunctions(tokens), calls };
  return { definitions: declarationsIn(sortLines(tokens).code).definitions, calls };
}

/** By the file's name. Each step under the debugger asks about the same few files. */
const latest = new Map<string, { text: string; outline: ListingOutline }>();

export function listingOutline(file: string, text: string): ListingOutline {
  const known = latest.get(file);
  const outline = known?.text === text ? known.outline : readOutline(file, text);
  latest.set(file, { text, outline });
  return outline;
}

export function functionAround({ definitions }: ListingOutline, line: number): Definition | undefined {
  return definitions.find(({ first, last }) => first <= line && line <= last);
}
