/** cmd and PowerShell hand `*` and `?` on to a program as they were typed, so the command has to expand them. */
import { existsSync } from "node:fs";
import { join } from "node:path";

const WILDCARD = /[*?]/;
/** The folders before the first name that has a wildcard. */
const PLAIN_START = /^[^*?]*\//;

async function matchesOf(word: string): Promise<string[]> {
  const { escapePath, glob } = await import("tinyglobby");
  const path = word.replaceAll("\\", "/").replace(/\/+$/, "");
  const folder = PLAIN_START.exec(path)?.[0] ?? "";
  // Brackets, as in "circle (1)", are a part of the name.
  const pattern = path.slice(folder.length).replace(/[^*?]+/g, escapePath);
  const found = await glob(pattern, {
    cwd: folder || ".",
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
    deep: pattern.split("/").length - 1,
  });
  if (found.length === 0) throw new Error(`${word}: no file or folder matches this`);
  return found.map((name) => join(folder, name.replace(/\/$/, ""))).sort();
}

/** As on Windows, letter case does not count. A word that is some file's very name is left alone. */
export async function expandWildcards(words: readonly string[]): Promise<string[]> {
  const expanded = words.map((word) => (WILDCARD.test(word) && !existsSync(word) ? matchesOf(word) : [word]));
  return (await Promise.all(expanded)).flat();
}
