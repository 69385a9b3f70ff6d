/** The options of Borland's compilers that a program can notice, written as on the command line of TCC or BCC. */
import type { Pair } from "./language.ts";
import { Refusal } from "./refusal.ts";

export interface Switches {
  /** -K: a plain `char` is unsigned. */
  readonly unsignedChar: boolean;
  /** -a: a member that is larger than a byte starts at an even offset. */
  readonly wordAlignment: boolean;
  /** -b-: an enumeration whose values all fit in a byte takes only one. */
  readonly byteEnums: boolean;
  /** -d: equal strings of a file share their memory. */
  readonly mergedStrings: boolean;
  /** -C: a comment may hold another. */
  readonly nestedComments: boolean;
  /** -Ff, or -Ff=size: a variable of this many bytes or more is `far` without saying so. */
  readonly farThreshold: number;
  /** -DNAME, which defines it as 1, or -DNAME=text. A text with spaces is in double quotes, which are no part of it. */
  readonly defines: readonly (readonly [name: string, text: string])[];
}

const DEFAULT_FAR_THRESHOLD = 32767;

/** -P, which compiles every file as C++, is read by `isCpp`. */
const SWITCH = /-(?:[KadCP]|b-|Ff(?:=\d{1,5})?|D[A-Za-z_]\w*(?:=(?:"[^"\n]*"|[^"\s]\S*)?)?)(?= |$)/g;

/** Up to 1,000 characters: switches, with spaces between them. */
export const SWITCHES_PATTERN = new RegExp(`^(?=.{0,1000}$)(?: *${SWITCH.source})* *$`);

export const SWITCHES_RULE: Pair = [
  "must be some of -K -a -b- -d -C -P -Ff -DNAME=TEXT, with spaces between them and at most 1000 characters",
  "只能包含 -K -a -b- -d -C -P -Ff -D名称=内容，用空格分隔，最多 1000 个字符",
];

function definition(word: string): readonly [name: string, text: string] {
  const [, name, text = "1"] = /^-D(\w+)(?:=(.*))?$/.exec(word) ?? [];
  return [name, text.replace(/^"(.*)"$/, "$1")];
}

function farThreshold(word: string | undefined): number {
  if (word === undefined) return Number.POSITIVE_INFINITY;
  return word === "-Ff" ? DEFAULT_FAR_THRESHOLD : Number(word.slice("-Ff=".length));
}

/** Each switch by itself. */
export function switchWords(text = ""): readonly string[] {
  return text.match(SWITCH) ?? [];
}

export function parseSwitches(text = ""): Switches {
  if (!SWITCHES_PATTERN.test(text)) throw new Refusal(["the switches {0}", "编译选项{0}"], SWITCHES_RULE);
  const words = switchWords(text);
  return {
    unsignedChar: words.includes("-K"),
    wordAlignment: words.includes("-a"),
    byteEnums: words.includes("-b-"),
    mergedStrings: words.includes("-d"),
    nestedComments: words.includes("-C"),
    farThreshold: farThreshold(words.find((word) => word.startsWith("-Ff"))),
    defines: words.filter((word) => word.startsWith("-D")).map(definition),
  };
}

export const NO_SWITCHES: Switches = parseSwitches();

/** What `#pragma option` can turn on and off in the middle of a file. Its other switches change nothing here. */
const PRAGMA_SWITCHES: ReadonlyMap<string, Partial<Switches>> = new Map([
  ["-K", { unsignedChar: true }],
  ["-K-", { unsignedChar: false }],
  ["-a", { wordAlignment: true }],
  ["-a-", { wordAlignment: false }],
  ["-b-", { byteEnums: true }],
  ["-b", { byteEnums: false }],
  ["-d", { mergedStrings: true }],
  ["-d-", { mergedStrings: false }],
]);

/** A point after a switch, as in `-a.`, brings back what the project says. */
export function afterPragma(text: string, before: Switches, project: Switches): Switches {
  const changes = text.split(/\s+/).map((word) => {
    if (!word.endsWith(".")) return PRAGMA_SWITCHES.get(word);
    const names = Object.keys(PRAGMA_SWITCHES.get(word.slice(0, -1)) ?? {});
    return Object.fromEntries(Object.entries(project).filter(([name]) => names.includes(name)));
  });
  return Object.assign({}, before, ...changes);
}
