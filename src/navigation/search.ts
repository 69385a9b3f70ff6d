/** Find in files. */
import type { Span } from "./symbols.ts";

export interface Query {
  readonly text: string;
  readonly matchesCase: boolean;
  readonly isWholeWord: boolean;
}

/** The query is plain text, in any language, and may stand anywhere: in code, a comment or a string. */
export function findInFiles(texts: ReadonlyMap<string, string>, { text, matchesCase, isWholeWord }: Query): Span[] {
  if (text === "") return [];
  const literal = text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  const start = isWholeWord && /^\w/.test(text) ? "\\b" : "";
  const end = isWholeWord && /\w$/.test(text) ? "\\b" : "";
  const pattern = new RegExp(start + literal + end, matchesCase ? "gu" : "giu");
  return [...texts].flatMap(([file, whole]) =>
    Array.from(whole.matchAll(pattern), ({ 0: found, index }) => ({ file, offset: index, length: found.length })),
  );
}
