/** DOS's wildcards: `?` stands for any one character or none, and `*` for all the rest of the stem or of the type. */
import { upperCase } from "./dos-names.ts";

/** A name or a pattern as DOS compares them: eight characters and three, with `*` spread into question marks. */
export function padded(name: string): string {
  const [stem, type = ""] = upperCase(name).split(".");
  const field = (text: string, width: number): string =>
    text.replace(/\*.*/, "?".repeat(width)).padEnd(width).slice(0, width);
  return field(stem, 8) + field(type, 3);
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]/.test(pattern);
}

/** Whether a DOS name fits a pattern. One with two dots fits nothing. */
export function matches(pattern: string, name: string): boolean {
  if (pattern.split(".").length > 2) return false;
  const letters = padded(name);
  return [...padded(pattern)].every((wanted, at) => wanted === "?" || wanted === letters[at]);
}
