/** Reads a tape from JSON. `docs/formats.md` describes the fields. */
import * as v from "valibot";
import { decodeText } from "../../bios/codepage.ts";
import { dosName } from "../../bios/disk.ts";
import { DEFAULT_CLOCK, MAX_CPU, type Tape } from "./tape.ts";
import { TAPE_VERSION } from "./tape-format.ts";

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

const schema = v.object(
  {
    version: v.optional(v.literal(TAPE_VERSION, `must be ${TAPE_VERSION}; a higher one needs a newer Turbo VGA`)),
    program: v.optional(text(/^[^\\/:\p{Cc}]{1,64}$/u, "must be a name of at most 64 characters, without a folder")),
    quirks: v.optional(v.array(name, "must be a list")),
    clock: v.optional(whole(0, 0x7fffffff), DEFAULT_CLOCK),
    delayDivisor: v.optional(whole(1, 0xffff)),
    codePage: v.optional(v.picklist([437, 936], "must be 437 or 936")),
    cpu: v.optional(
      v.union(
        [v.literal("unlimited"), whole(1, MAX_CPU)],
        `must be "unlimited" or a whole number from 1 to ${MAX_CPU}`,
      ),
    ),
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

/** Throws an error that names the field at fault. Entries may be in any order. */
export function checkTape(json: unknown): Tape {
  const result = v.safeParse(schema, Array.isArray(json) ? null : json, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], message }] = result.issues;
    const field = path.map(({ key }, depth) => (depth === 0 ? key : `[${key}]`)).join("");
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
