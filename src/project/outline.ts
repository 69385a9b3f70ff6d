/** What can be told of a file from its tokens alone, without its headers and even if it does not compile. */

import { decodeSource } from "../compiler/encoding.ts";
import type { Token } from "../compiler/lexer.ts";
import { type Declarations, declarationsIn } from "./declarations.ts";
import { sortLines, tokensIn } from "./source-lines.ts";

export interface Text {
  text: string;
  /** Whether it is the first argument of `fopen` or the like, and so certainly a file's name. */
  isOpened: boolean;
  /** Whether it goes on from a macro or another string, and so is not the start of a path. */
  isContinuation: boolean;
}

export interface Outline extends Declarations {
  /** The paths that it includes, as they are written. */
  includes: string[];
  /** "maybe" if every `main` is under an `#if`, as a module's own test is. */
  hasMain: "yes" | "maybe" | "no";
  /** The macros that stand for a plain number. */
  constants: Map<string, number>;
  /** Its strings, but for those with an escape that no path has. */
  texts: Text[];
  hasLineComment: boolean;
}

const OPENS_FILE = /^(fopen|freopen|_?open|sopen|access)$/;

function includedPath([, ...rest]: readonly Token[]): string[] {
  const [, quoted, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(rest.map(({ text }) => text).join("")) ?? [];
  const path: string | undefined = quoted ?? angled;
  return path === undefined ? [] : [path.trim()];
}

function textsIn(tokens: readonly Token[]): Text[] {
  return tokens.flatMap(({ kind, text }, at): Text[] => {
    if (kind !== "string" || text.replaceAll("\\\\", "").includes("\\")) return [];
    const isOpened = tokens[at - 1]?.text === "(" && OPENS_FILE.test(tokens[at - 2]?.text ?? "");
    const before: Token | undefined = tokens[at - 1];
    const isContinuation = before?.kind === "string" || (before?.kind === "name" && before.text !== "return");
    return [{ text: text.slice(1, -1).replaceAll("\\\\", "\\"), isOpened, isContinuation }];
  });
}

/** Between two tokens there are only blanks and comments. */
function hasLineComment(text: string, tokens: readonly Token[]): boolean {
  if (!text.includes("//")) return false;
  let end = 0;
  for (const { offset, length } of [...tokens, { offset: text.length, length: 0 }]) {
    const between = text.slice(end, offset);
    if (between.replace(/\/\*.*?(\*\/|$)/gs, "").includes("//")) return true;
    end = offset + length;
  }
  return false;
}

function readOutline(bytes: Uint8Array): Outline {
  const text = decodeSource(bytes);
  const tokens = tokensIn(text);
  const { code, conditional, directives } = sortLines(tokens);
  const declarations = declarationsIn(code);
  const macros = directives.filter(([word]) => word?.text === "define");
  const macroBodies = macros.map((macro) => macro.slice(2));
  for (const { kind, text: name } of macroBodies.flat()) if (kind === "name") declarations.used.add(name);
  for (const macro of macros) if (macro.length > 1) declarations.hidden.add(macro[1].text);
  const numbers = macros.filter((macro) => macro.length === 3 && macro[2].kind === "number");
  const { mains } = declarations;
  const certainty = mains.every((main) => conditional.has(main)) ? "maybe" : "yes";
  return {
    ...declarations,
    includes: directives.filter(([word]) => word?.text === "include").flatMap(includedPath),
    hasMain: mains.length > 0 ? certainty : "no",
    constants: new Map(numbers.map(([, name, value]) => [name.text, Number.parseInt(value.text, 10)])),
    texts: [code, ...macroBodies].flatMap(textsIn),
    hasLineComment: hasLineComment(text, tokens),
  };
}

/** A file's bytes never change, and the editor asks about each at every key. */
const outlines = new WeakMap<Uint8Array, Outline>();

export function outlineOf(bytes: Uint8Array): Outline {
  const outline = outlines.get(bytes) ?? readOutline(bytes);
  outlines.set(bytes, outline);
  return outline;
}
