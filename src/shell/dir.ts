/** DIR. */
import { ROOT } from "../../bios/disk.ts";
import { upperCase } from "../../bios/dos-names.ts";
import { type Entry, entriesOf } from "../../bios/paths.ts";
import { hasWildcard, matches } from "../../bios/wildcards.ts";
import { machine } from "../turboc/process.ts";
import { printf } from "../turboc/stdio.ts";
import { type Command, CommandError, type Invocation } from "./command.ts";
import { entryAt, folderNamed, type Place, placeOf, REFUSALS, shownFolder } from "./names.ts";
import { dosText, type Terminal } from "./terminal.ts";

const EVERYTHING = "*.*";
const NAME_COLUMNS = 12;
const SIZE_COLUMNS = 12;
/** /W fits five names on the screen's 80 columns. */
const WIDE_COLUMNS = 15;
const NAMES_A_ROW = 5;
/** /P leaves room for the heading and its own question. */
const ROWS_A_PAGE = 20;

/** A line of the list: a built-in program, a folder or a file. */
interface Item {
  shortName: string;
  name: string;
  kind: "<PROGRAM>" | "<DIR>" | "file";
  size: number;
}

/** With commas between the thousands. */
function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

function placeListed(word: string | undefined): Place {
  if (word === undefined) return { folder: machine().disk.folder, name: EVERYTHING };
  const folder = folderNamed(word);
  if (folder !== undefined) return { folder, name: EVERYTHING };
  const place = placeOf(word);
  // DIR alone takes a name with no dot to mean every type.
  const meansEveryType = !/\.[^\\]*$/.test(word) && !entryAt(place);
  return meansEveryType ? { ...place, name: `${place.name}.*` } : place;
}

function programsAt({ folder, name: pattern }: Place, programs: readonly string[]): Item[] {
  if (folder !== ROOT) return [];
  const [stem] = upperCase(pattern).split(".");
  // The names are longer than DOS's, so without a wildcard they are compared whole.
  const fits = (name: string): boolean => matches(pattern, name) && (hasWildcard(stem) || stem === name);
  const names = programs.map(upperCase).filter(fits);
  return names.map((name) => ({ shortName: name, name, kind: "<PROGRAM>", size: 0 }));
}

/** DOS would cut a stem to eight characters, and so list `homework1` for `homework2.*`. */
function fitsPattern(pattern: string, { name, shortName }: Entry): boolean {
  const stemOf = (whole: string): string => upperCase(whole).split(".")[0];
  const stem = stemOf(pattern);
  if (hasWildcard(stem)) return matches(pattern, shortName);
  const hasStem = stem === stemOf(name) || stem === stemOf(shortName);
  return hasStem && hasWildcard(pattern) && matches(`*${pattern.slice(stem.length)}`, shortName);
}

function itemsAt(place: Place): Item[] {
  const { disk } = machine();
  const named = entryAt(place);
  const fits = (entry: Entry): boolean => (named ? entry.path === named.path : fitsPattern(place.name, entry));
  return entriesOf(disk, place.folder)
    .filter(fits)
    .map(({ path, name, shortName, isFolder }) => ({
      shortName,
      name,
      kind: isFolder ? "<DIR>" : "file",
      size: disk.files.get(path)?.length ?? 0,
    }));
}

/** A long name stands after the size, as under Windows 95. */
function fullRow({ shortName, name, kind, size }: Item): string {
  const sizeText = kind === "file" ? grouped(size) : kind;
  const row = `${dosText(shortName).padEnd(NAME_COLUMNS)} ${sizeText.padStart(SIZE_COLUMNS)}`;
  return upperCase(name) === shortName ? row : `${row}  ${dosText(name)}`;
}

function wideRows(items: readonly Item[]): string[] {
  const cells = items.map(({ shortName, kind }) => dosText(kind === "<DIR>" ? `[${shortName}]` : shortName));
  const rows: string[] = [];
  for (let at = 0; at < cells.length; at += NAMES_A_ROW) {
    const row = cells.slice(at, at + NAMES_A_ROW).map((cell) => cell.padEnd(WIDE_COLUMNS));
    rows.push(row.join(""));
  }
  return rows;
}

function printRows(rows: readonly string[], pauses: boolean, terminal: Terminal): void {
  for (const [at, row] of rows.entries()) {
    if (pauses && at > 0 && at % ROWS_A_PAGE === 0) terminal.pause();
    printf("%s\n", row);
  }
}

function printTotals(items: readonly Item[], terminal: Terminal): void {
  const files = items.filter(({ kind }) => kind === "file");
  const used = files.reduce((sum, { size }) => sum + size, 0);
  const free = machine().disk.freeBytes;
  const count = String(files.length).padStart(4);
  terminal.say(["{0} file(s) {1} bytes", "{0} 个文件  {1} 字节"], count, grouped(used).padStart(SIZE_COLUMNS));
  terminal.say(["{0} bytes free", "{0} 字节可用"], grouped(free).padStart(NAME_COLUMNS + 1 + SIZE_COLUMNS));
}

function list({ words, switches, terminal, programs }: Invocation): undefined {
  const [word] = words;
  const place = placeListed(word);
  const items = [...programsAt(place, programs), ...itemsAt(place)];
  if (items.length === 0 && place.name !== EVERYTHING) throw new CommandError(REFUSALS.noFile, word);
  const pauses = switches.has("/P");
  if (switches.has("/B")) {
    const names = items.map(({ name }) => dosText(name));
    printRows(names, pauses, terminal);
    return;
  }
  terminal.say(["\n Directory of {0}\n", "\n {0} 的目录\n"], shownFolder(place.folder));
  printRows(switches.has("/W") ? wideRows(items) : items.map(fullRow), pauses, terminal);
  printTotals(items, terminal);
}

export const DIR: Command = {
  names: ["DIR"],
  usage: ["[pattern] [/P] [/W] [/B]", "[文件] [/P] [/W] [/B]"],
  purpose: ["Lists files: by pages, wide, or names only", "列出文件：分页、宽列表、只列名字"],
  maxWords: 1,
  switches: ["/P", "/W", "/B"],
  run: list,
};
