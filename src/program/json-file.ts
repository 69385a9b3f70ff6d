/** What the readers of tapes and of projects share: JSON from bytes, and the rules for their common fields. */
import * as v from "valibot";
import { decodeText } from "../../bios/codepage.ts";
import { DISK_FILES } from "../../bios/disk.ts";
import { isDiskPath } from "../../bios/dos-names.ts";
import { DIALECT_NAMES } from "./dialect.ts";
import { encodingNamed } from "./encodings.ts";
import { isSource, MAX_CPU, MAX_DELAY_DIVISOR, MEMORY_MODELS } from "./project.ts";

export const MAX_JSON_BYTES = 16 * 1024 * 1024;

/** Reads a JSON file in any encoding that `decodeText` knows. */
export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_JSON_BYTES) throw new Error(`the file is larger than ${MAX_JSON_BYTES >> 20} MB`);
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new Error(`the file is not JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

/** Throws an error that names the field at fault, or else the `whole`. */
export function checkShape<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown, whole: string): Output {
  // The schema would take a list for an object.
  const result = v.safeParse(schema, Array.isArray(json) ? null : json, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const field = path.map(({ key }, depth) => (depth === 0 ? key : `[${key}]`)).join("");
  throw new Error(`${field || whole} ${message}`);
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function text(pattern: RegExp, message: string): v.GenericSchema<string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

/** The length is checked first, so that a huge list is refused at once. */
export function listOf<Input, Output>(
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

export const NAME = text(/^[\w.-]{1,64}$/, "must be a name of at most 64 letters, digits and dashes");

const PATH_RULE = "must be a path on the disk, such as GAME/MAIN.C";

/** A folder's may end with "/". */
export const PATH = v.pipe(v.string(PATH_RULE), v.check(isDiskPath, PATH_RULE));

export const SOURCES = v.pipe(
  listOf(v.pipe(PATH, v.check(isSource, "must be a .C or .CPP file")), DISK_FILES),
  v.minLength(1, "must name a file"),
);

export const OPTION_FIELDS = {
  dialect: v.optional(v.picklist(DIALECT_NAMES, `must be ${DIALECT_NAMES.join(" or ")}`)),
  encoding: v.optional(
    v.pipe(
      NAME,
      v.check((label) => encodingNamed(label) !== undefined, "must name an encoding, such as gbk"),
    ),
  ),
  model: v.optional(v.picklist(MEMORY_MODELS, `must be one of ${MEMORY_MODELS.join(", ")}`)),
  cpu: v.optional(
    v.union([v.literal("unlimited"), whole(1, MAX_CPU)], `must be "unlimited" or a whole number from 1 to ${MAX_CPU}`),
  ),
  checked: v.optional(v.boolean("must be true or false")),
  delayDivisor: v.optional(whole(1, MAX_DELAY_DIVISOR)),
};
