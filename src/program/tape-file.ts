/** Reads a tape from JSON. `docs/formats.md` describes the fields. */
import * as v from "valibot";
import type { LazyContents } from "../../bios/contents.ts";
import { DISK_BYTES } from "../../bios/disk.ts";
import { dosName, upperCase } from "../../bios/dos-names.ts";
import {
  A_LIST,
  AN_OBJECT,
  checkShape,
  eitherOf,
  FOLDER_PATH,
  listOf,
  NAME,
  OPTION_FIELDS,
  PATH,
  parseJson,
  rule,
  SHORT_NAME,
  SOURCES,
  text,
  versionRule,
  whole,
} from "./json-file.ts";
import { isProject, runnableNamed, withOptions, withoutOptions } from "./project.ts";
import { Refusal } from "./refusal.ts";
import { DEFAULT_CLOCK, type StampedFile, type Tape } from "./tape.ts";
import type { FlatTape } from "./tape-format.ts";

export { MAX_JSON_BYTES as MAX_TAPE_BYTES } from "./json-file.ts";

const MAX_EVENTS = 500_000;
const MAX_SHOTS = 10_000;
export const MAX_FILES = 10_000;
const MAX_MS = 7 * 24 * 60 * 60 * 1000;

function bytesOf(digits: string): Uint8Array {
  return Uint8Array.from({ length: digits.length / 2 }, (_, at) =>
    Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16),
  );
}

const time = whole(0, MAX_MS);
const word = v.pipe(
  text(
    /^(0x)?[\da-f]{1,4}$/i,
    rule(
      'must be up to four hex digits in a string, such as "4b00"',
      '必须是最多四位十六进制数字的字符串，例如 "4b00"',
    ),
  ),
  v.transform((digits) => Number.parseInt(digits, 16)),
);
const stamped = v.strictTuple([time, word], rule('must be [milliseconds, "hex"]', '必须是 [毫秒, "十六进制数"]'));
/** A screen of more than 640×480 pixels needs fractions. */
function place(size: number): v.GenericSchema<number> {
  const message = rule(`must be a number from 0 to less than ${size}`, `必须是不小于 0 且小于 ${size} 的数`);
  return v.pipe(v.number(message), v.minValue(0, message), v.ltValue(size, message));
}

const mouse = v.strictTuple(
  [time, place(640), place(480), whole(0, 7)],
  rule("must be [milliseconds, x, y, buttons]", "必须是 [毫秒, x, y, 按键]"),
);
const hexBytes = v.pipe(
  text(/^[\da-f]*$/i, rule("must be the file's bytes in hex, or null", "必须是文件内容的十六进制表示，或 null")),
  v.check(
    (digits) => digits.length % 2 === 0,
    rule("must have two hex digits to a byte", "每个字节必须有两位十六进制数字"),
  ),
  v.transform(bytesOf),
);
const reference = v.object(
  {
    size: whole(0, DISK_BYTES),
    sha256: text(/^[\da-f]{64}$/, rule("must be 64 hex digits", "必须是 64 位十六进制数字")),
  },
  rule("must have size and sha256", "必须含有 size 和 sha256"),
);
const file = v.strictTuple(
  [
    time,
    PATH,
    v.nullable(v.lazy((given) => (typeof given === "object" ? reference : hexBytes))),
    v.optional(SHORT_NAME),
  ],
  rule("must be [milliseconds, name, hex]", "必须是 [毫秒, 文件名, 十六进制内容]"),
);

const schema = v.object(
  {
    version: v.optional(v.picklist([1, 2, 3], versionRule(1, 2, 3)), 1),
    // In version 1 this may list every file of a disk.
    program: v.optional(
      text(/^[^\\/:\p{Cc}]{1,8192}$/u, rule("must be a name, without a folder", "必须是不含文件夹的名称")),
    ),
    sources: v.optional(SOURCES),
    folder: v.optional(FOLDER_PATH),
    ...OPTION_FIELDS,
    quirks: v.optional(v.array(NAME, A_LIST)),
    clock: v.optional(whole(0, 0x7fffffff), DEFAULT_CLOCK),
    codePage: v.optional(eitherOf([437, 936])),
    language: v.optional(eitherOf(["en", "zh"])),
    keys: v.optional(listOf(stamped, MAX_EVENTS), []),
    releases: v.optional(listOf(stamped, MAX_EVENTS)),
    mouse: v.optional(listOf(mouse, MAX_EVENTS)),
    shifts: v.optional(listOf(stamped, MAX_EVENTS), []),
    files: v.optional(listOf(file, MAX_FILES), []),
    shots: v.optional(listOf(time, MAX_SHOTS), []),
    end: v.optional(time),
  },
  AN_OBJECT,
);

function sortByTime<Entry extends readonly [number, ...unknown[]]>(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => a[0] - b[0]);
}

/** Version 1 has only DOS names, which it takes in any letter case. */
function spelling(name: string, version: number): string {
  return version === 1 && dosName(name) === upperCase(name) ? upperCase(name) : name;
}

export function missingFromTape(name: string, hash: string): Refusal {
  return new Refusal(
    [
      "the tape needs {0}, and its bytes (files/{1}) are missing; give the whole zip that the tape came in",
      "磁带需要 {0}，但缺少它的内容（files/{1}）；请使用磁带所在的完整 zip 文件",
    ],
    name,
    hash,
  );
}

/** A file that the tape knows only by its hash cannot be read until its bytes have been found. */
function referredTo(name: string, { size, sha256 }: v.InferOutput<typeof reference>): LazyContents {
  const read = (): never => {
    throw missingFromTape(name, sha256);
  };
  return { length: size, hash: sha256, bytes: undefined, read };
}

function stampedFile([ms, name, given, shortName]: v.InferOutput<typeof file>, version: number): StampedFile {
  const contents = given && "sha256" in given ? referredTo(name, given) : (given ?? undefined);
  return shortName ? [ms, name, contents, shortName] : [ms, spelling(name, version), contents];
}

/** Throws an error that names the field at fault. Entries may be in any order. */
export function checkFlatTape(json: unknown): FlatTape {
  const { version, keys, shifts, files, shots, ...settings } = checkShape(schema, json, ["a tape", "磁带"]);
  sortByTime(settings.releases ?? []);
  sortByTime(settings.mouse ?? []);
  return {
    ...settings,
    keys: sortByTime(keys),
    shifts: sortByTime(shifts),
    files: sortByTime(files).map((entry) => stampedFile(entry, version)),
    shots: [...new Set(shots)].sort((a, b) => a - b),
  };
}

/** The reverse of `flatten`. A tape that names a project hands its options to it. */
export function unflatten({ sources, folder, ...tape }: Tape & Pick<FlatTape, "sources" | "folder">): Tape {
  const named = typeof tape.program === "string" ? runnableNamed(tape.program) : tape.program;
  const project = sources ? { sources, folder } : named;
  if (!isProject(project)) return tape;
  return { ...withoutOptions(tape), program: withOptions(project, tape) };
}

export function checkTape(json: unknown): Tape {
  return unflatten(checkFlatTape(json));
}

export function parseTape(bytes: Uint8Array): Tape {
  return checkTape(parseJson(bytes));
}
