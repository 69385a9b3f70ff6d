/**
 * Which layout a program expects of a large Chinese font. UCDOS's files start at row 16 of GB2312, so a program for
 * them takes 15 rows off where it works out a glyph's place, which is where it multiplies by the 94 glyphs of a row:
 *
 *   offset = (94 * (row - 16) + column - 1) * 72L;        row = text[0] - 0xb0;
 *                                                         offset = (94 * row + column) * 72L;
 */
import type { Token } from "./lexer.ts";

const GLYPHS_A_ROW = 94;
/** What comes off a row's number, counted from 0 or 1; and off the place of a glyph. */
const SKIPPED = [15, 16, 15 * GLYPHS_A_ROW];
/** What comes off a lead byte to give row 16 the number 1 or 0. */
const LEAD_BYTES = [0xaf, 0xb0];
/** How far before the multiplication the row may have been worked out. */
const NEARBY_TOKENS = 60;
/** Only UCDOS keeps the symbols in a file of their own. */
const SYMBOL_FILE = /HZK(24|40|48)T\b/i;

function numberOf(token: Token | undefined): number {
  return token?.kind === "number" ? Number(token.text.replace(/[lu]+$/i, "")) : Number.NaN;
}

function subtracts(tokens: readonly Token[], values: readonly number[]): boolean {
  return tokens.some(({ text }, at) => (text === "-" || text === "-=") && values.includes(numberOf(tokens[at + 1])));
}

function skipsSymbols(tokens: readonly Token[], at: number): boolean {
  const before = tokens.slice(Math.max(0, at - NEARBY_TOKENS), at);
  const after = tokens.slice(at, at + NEARBY_TOKENS);
  const start = before.findLastIndex(({ text }) => text === ";") + 1;
  const end = after.findIndex(({ text }) => text === ";");
  const statement = [...before.slice(start), ...after.slice(0, end)];
  return subtracts(statement, [...SKIPPED, ...LEAD_BYTES]) || subtracts(before, LEAD_BYTES);
}

export function readsUcdosLayout(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => {
    if (token.kind === "string") return SYMBOL_FILE.test(token.text);
    const isFactor = token.kind === "number" && (tokens[at - 1]?.text === "*" || tokens[at + 1]?.text === "*");
    const multipliesRow = isFactor && numberOf(token) === GLYPHS_A_ROW;
    return multipliesRow && skipsSymbols(tokens, at);
  });
}
