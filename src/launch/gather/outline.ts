/** What can be told of a source file without compiling it. */
import { decodeSource } from "../../compiler/encoding.ts";

export interface Outline {
  /** The names of the files that it includes, without their folders. */
  includes: string[];
  /** "maybe" if every `main` is under an `#if`, as a module's own test is. */
  hasMain: "yes" | "maybe" | "no";
}

/** Strings are matched too, so that a comment is not seen to start inside one. */
export const COMMENT_OR_LITERAL = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
/** After a definition's parameters comes its body or, in the old style, their declarations. A call has neither. */
const MAIN_OR_CONDITIONAL = /^[ \t]*#[ \t]*(if|endif)|(?<![\w:.>])main\s*\([^(){};]*\)\s*[{\w]/gm;

function findMain(code: string): Outline["hasMain"] {
  let found: Outline["hasMain"] = "no";
  let depth = 0;
  for (const [, directive] of code.matchAll(MAIN_OR_CONDITIONAL)) {
    if (directive === "if") depth++;
    else if (directive === "endif") depth--;
    else if (depth === 0) return "yes";
    else found = "maybe";
  }
  return found;
}

/** A file's bytes never change, and the editor asks about each at every key. */
const outlines = new WeakMap<Uint8Array, Outline>();

export function outlineOf(bytes: Uint8Array): Outline {
  const outline = outlines.get(bytes) ?? readOutline(bytes);
  outlines.set(bytes, outline);
  return outline;
}

function readOutline(bytes: Uint8Array): Outline {
  const text = decodeSource(bytes).replace(COMMENT_OR_LITERAL, (match) => (match.startsWith("/") ? " " : match));
  const includes = Array.from(text.matchAll(INCLUDE), ([, path]) => path.replace(/.*[\\/:]/, "").trim());
  return { includes, hasMain: findMain(text.replace(COMMENT_OR_LITERAL, " ")) };
}
