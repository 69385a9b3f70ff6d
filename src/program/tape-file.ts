/** Reads a tape from JSON. `docs/formats.md` describes the fields. */
import * as v from "valibot";
import { decodeText } from "../../bios/codepage.ts";
import { DISK_FILES, dosName } from "../../bios/disk.ts";
import { DIALECT_NAMES } from "./dialect.ts";
import {
  isProject,
  isSource,
  MAX_CPU,
  MAX_DELAY_DIVISOR,
  MEMORY_MODELS,
  runnableNamed,
  withOptions,
} from "./project.ts";
import { DEFAULT_CLOCK, type Tape } from "./tape.ts";
import type { FlatTape } from "./tape-format.ts";

export const MAX_TAPE_BYTES = 16 * 1024 * 1024;

const MAX_EVENTS = 500_000;
const MAX_SHOTS = 10_000;
const MAX_MS = 7 * 24 * 60 * 60 * 1000;

function whole(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

function requiredList<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  max: number,
): v.GenericSchema<unknown[], Output[]> {
  return v.pipe(
    v.array(v.unknown(), "must be a list"),
    v.maxLength(max, `may have at most ${max} entries`),
    v.transform((entries) => entries as Input[]),
    v.array(item),
  );
}

function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  max: number,
): v.GenericSchema<unknown[] | undefined, Output[]> {
  return v.optional(requiredList(item, max), []);
}

function text(pattern: RegExp, message: string): v.GenericSchema<string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

const time = whole(0, MAX_MS);
const name = text(/^[\w.-]{1,64}$/, "must be a name of at most 64 letters, digits and dashes");
const word = v.pipe(
  text(/^(0x)?[\da-f]{1,4}$/i, 'must be up to four hex digits in a string, such as "4b00"'),
  v.transform((digits) => Number.parseInt(digits, 16)),
);
const stamped = v.strictTuple([time, word], 'must be [milliseconds, "hex"]');
const mouse = v.strictTuple([time, whole(0, 639), whole(0, 479), whole(0, 7)], "must be [milliseconds, x, y, buttons]");

const fileName = v.pipe(
  v.string("must be a DOS file name"),
  v.toUpperCase(),
  v.check((given) => dosName(given) === given, "must be a DOS file name"),
);
const contents = v.pipe(
  text(/^[\da-f]*$/i, "must be the file's bytes in hex, or null"),
  v.check((digits) => digits.length % 2 === 0, "must have two hex digits to a byte"),
  v.transform((digits) =>
    Uint8Array.from({ length: digits.length / 2 }, (_, at) => Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16)),
  ),
);

const PATH_RULE = "must be a path from the disk's root, with / between its parts";
const path = v.pipe(
  text(/^[^\\:\p{Cc}]{1,260}$/u, PATH_RULE),
  v.check((given) => given.split("/").every((part) => !/^\.*$/.test(part)), PATH_RULE),
);
const sources = v.pipe(
  requiredList(v.pipe(path, v.check(isSource, "must be a .C or .CPP file")), DISK_FILES),
  v.minLength(1, "must name a file"),
);

/** A project's options, wherever they are stored. */
export const OPTION_FIELDS = {
  dialect: v.optional(v.picklist(DIALECT_NAMES, `must be ${DIALECT_NAMES.join(" or ")}`)),
  encoding: v.optional(name),
  model: v.optional(v.picklist(MEMORY_MODELS, `must be one of ${MEMORY_MODELS.join(", ")}`)),
  cpu: v.optional(
    v.union([v.literal("unlimited"), whole(1, MAX_CPU)], `must be "unlimited" or a whole number from 1 to ${MAX_CPU}`),
  ),
  checked: v.optional(v.boolean("must be true or false")),
  delayDivisor: v.optional(whole(1, MAX_DELAY_DIVISOR)),
};

const schema = v.object(
  {
    version: v.optional(v.picklist([1, 2], "must be 1 or 2; a higher one needs a newer Turbo VGA")),
    // The first release wrote lists of sources that were longer than it could read.
    program: v.optional(text(/^[^\\/:\p{Cc}]{1,8192}$/u, "must be a name, without a folder")),
    sources: v.optional(sources),
    folder: v.optional(v.union([v.literal(""), path], PATH_RULE)),
    ...OPTION_FIELDS,
    quirks: v.optional(v.array(name, "must be a list")),
    clock: v.optional(whole(0, 0x7fffffff), DEFAULT_CLOCK),
    codePage: v.optional(v.picklist([437, 936], "must be 437 or 936")),
    language: v.optional(v.picklist(["en", "zh"], "must be en or zh")),
    keys: listOf(stamped, MAX_EVENTS),
    releases: v.optional(requiredList(stamped, MAX_EVENTS)),
    mouse: v.optional(requiredList(mouse, MAX_EVENTS)),
    shifts: listOf(stamped, MAX_EVENTS),
    files: listOf(
      v.strictTuple([time, fileName, v.nullable(contents)], "must be [milliseconds, name, hex]"),
      MAX_SHOTS,
    ),
    shots: listOf(time, MAX_SHOTS),
    end: v.optional(time),
  },
  "must be an object",
);

function byTime<Entry extends readonly [number, ...unknown[]]>(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => a[0] - b[0]);
}

/** The reverse of `flatten`. A tape that names a project hands its options to it. */
export function unflatten({ sources, folder, ...tape }: Tape & Pick<FlatTape, "sources" | "folder">): Tape {
  const named = typeof tape.program === "string" ? runnableNamed(tape.program) : tape.program;
  const project = sources ? { sources, folder } : named;
  if (!isProject(project)) return tape;
  const { dialect, encoding, model, cpu, checked, delayDivisor, ...rest } = tape;
  return { ...rest, program: withOptions(project, { dialect, encoding, model, cpu, checked, delayDivisor }) };
}

/** Throws an error that names the field at fault. Entries may be in any order. */
export function checkFlatTape(json: unknown): FlatTape {
  const result = v.safeParse(schema, Array.isArray(json) ? null : json, { abortEarly: true });
  if (!result.success) {
    const [{ path: steps = [], message }] = result.issues;
    const field = steps.map(({ key }, depth) => (depth === 0 ? key : `[${key}]`)).join("");
    throw new Error(`${field || "a tape"} ${message}`);
  }
  const { version: _, keys, shifts, files, shots, ...settings } = result.output;
  byTime(settings.releases ?? []);
  byTime(settings.mouse ?? []);
  return {
    ...settings,
    keys: byTime(keys),
    shifts: byTime(shifts),
    files: byTime(files).map(([ms, file, bytes]) => [ms, file, bytes ?? undefined]),
    shots: [...new Set(shots)].sort((a, b) => a - b),
  };
}

export function checkTape(json: unknown): Tape {
  return unflatten(checkFlatTape(json));
}

/** Reads a JSON file in any encoding that `decodeText` knows. */
export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_TAPE_BYTES) throw new Error(`the file is larger than ${MAX_TAPE_BYTES >> 20} MB`);
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new Error(`the file is not JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

export function parseTape(bytes: Uint8Array): Tape {
  return checkTape(parseJson(bytes));
}
