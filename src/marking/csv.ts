/** The marks as a spreadsheet. */
import { type Language, phrase } from "../program/language.ts";
import type { Mark } from "./mark.ts";

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet would take such a cell for a formula, and a student chooses the name of a submission. */
const LIKE_A_FORMULA = /^[=+\-@\t\r]/;

function cell(text: string): string {
  const safe = LIKE_A_FORMULA.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function formatCsv(marks: readonly Mark[], language: Language): string {
  const rows = marks.map(({ submission, verdict, detail }) => [submission, verdict, phrase(language, detail)]);
  const lines = [["submission", "verdict", "detail"], ...rows].map((row) => `${row.map(cell).join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
