/** What the whole program's settings depend on, of one source file's tokens. It is kept with the file's object. */
import { readsUcdosLayout } from "./font-layout.ts";
import type { Token } from "./lexer.ts";
import { type CodeMeasure, measureCode } from "./real-size.ts";

export interface FileFacts {
  /** The strings that are not all ASCII, as they are written. They decide the code page. */
  readonly foreignStrings: readonly string[];
  readonly readsUcdosLayout: boolean;
  readonly code: CodeMeasure;
}

export function factsOf(tokens: readonly Token[]): FileFacts {
  const foreign = tokens.filter(({ kind, text }) => kind === "string" && /[^\0-\x7f\xa0]/.test(text));
  return {
    foreignStrings: foreign.map(({ text }) => text),
    readsUcdosLayout: readsUcdosLayout(tokens),
    code: measureCode(tokens),
  };
}
