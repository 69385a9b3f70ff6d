/**
 * Borland's own project files. That of Turbo C 2.0 is text, with a name a line. That of the later compilers is binary,
 * with numbers of 16 bits:
 *
 *   a header of 32 bytes │ type, length, data │ type, length, data │ … │ FFFFh
 *
 *   type 32h, the options:   id, length, value │ id, length, value │ …
 *   type 35h, the members:   108 bytes each, with flags at 0 and the path at 20
 */
import { decodeDos, decodeText, fromBytes } from "../../bios/codepage.ts";
import { toByteArray } from "../../bios/codepage-437.ts";
import type { MemoryModel } from "../program/project.ts";
import { parseSwitches, SWITCHES_PATTERN, switchWords } from "../program/switches.ts";

/** Its paths are as its author's computer had them. */
export interface Prj {
  /** False for the list of Turbo C 2.0, which has members and nothing else. */
  isBinary: boolean;
  members: string[];
  includeFolders: string[];
  model?: MemoryModel;
  switches?: string;
}

const BINARY_MARK = "Turbo C Project File";
/** What follows the mark: the end of the text, and the version that 3.0 and 3.1 both take. */
const AFTER_MARK = " \x1a\x00\x01\x0d\x12\x17\x01\x1a\x00\x01\x07";
const HEADER_BYTES = 32;
const OPTIONS = 0x32;
const MEMBERS = 0x35;
const END = 0xffff;

const MEMBER_BYTES = 108;
/** The sizes of its code and its data, which are all ones until it has been compiled. */
const MEMBER_SIZES = { from: 8, to: 16 };
const MEMBER_PATH = 20;
const IS_NOT_LINKED = 0x0040;
const IS_END_MARK = 0x8000;

const GRAPHICS_LIBRARY = 0xce;
const MODEL = 0xfc;
const BIG_ENUMS = 0x11f;
const FAR_DATA = 0x125;
const FAR_THRESHOLD = 0x126;
const INCLUDE_PATH = 0x12e;
const LIBRARY_PATH = 0x12f;
const DEFINES = 0x133;
const ALWAYS_CPP = 0x12b;
/** The room for a list, with the zero that ends it. */
const PATH_BYTES = 128;
const DEFINES_BYTES = 127;
/** The options that are on or off, and the switch that each stands for when it is on. */
const FLAGS: ReadonlyMap<number, string> = new Map([
  [0x104, "-K"],
  [0xff, "-a"],
  [0x116, "-d"],
  [0x105, "-C"],
  [ALWAYS_CPP, "-P"],
]);
/** By their numbers. The first is the tiny model, which a program can hardly tell from the small one. */
const MODELS: readonly MemoryModel[] = ["small", "small", "medium", "compact", "large", "huge"];

type Records = ReadonlyMap<number, Uint8Array>;

/** The number in the first two bytes, or in the only one. */
function numberIn(bytes: Uint8Array | undefined): number | undefined {
  return bytes && bytes[0] | (bytes[1] << 8);
}

function textIn(bytes: Uint8Array = new Uint8Array()): string {
  const [text] = fromBytes(bytes).split("\0", 1);
  return decodeDos(text, 936);
}

function listIn(bytes: Uint8Array | undefined): string[] {
  const items = textIn(bytes).split(";");
  return items.map((item) => item.trim()).filter((item) => item !== "");
}

/** The file's records and its options have the same form. One that is cut short is left out. */
function recordsIn(bytes: Uint8Array): Records {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const records = new Map<number, Uint8Array>();
  let at = 0;
  while (at + 4 <= bytes.length && view.getUint16(at, true) !== END) {
    const end = at + 4 + view.getUint16(at + 2, true);
    if (end <= bytes.length) records.set(view.getUint16(at, true), bytes.subarray(at + 4, end));
    at = end;
  }
  return records;
}

function membersIn(record: Uint8Array): string[] {
  const members: string[] = [];
  for (let at = 0; at + MEMBER_BYTES <= record.length; at += MEMBER_BYTES) {
    const flags = numberIn(record.subarray(at)) ?? 0;
    const path = textIn(record.subarray(at + MEMBER_PATH, at + MEMBER_BYTES));
    if (flags & IS_END_MARK) break;
    if (path !== "" && !(flags & IS_NOT_LINKED)) members.push(path);
  }
  return members;
}

function switchesIn(options: Records): string | undefined {
  const isOn = (id: number): boolean => Boolean(numberIn(options.get(id)));
  const switches = [...FLAGS].filter(([id]) => isOn(id)).map(([, name]) => name);
  if (numberIn(options.get(BIG_ENUMS)) === 0) switches.push("-b-");
  if (isOn(FAR_DATA)) switches.push(isOn(FAR_THRESHOLD) ? `-Ff=${numberIn(options.get(FAR_THRESHOLD))}` : "-Ff");
  for (const definition of listIn(options.get(DEFINES))) switches.push(`-D${definition.replace(/=(.* .*)/, '="$1"')}`);
  // The box for definitions takes any text, and what is no definition has no effect there either.
  return switches.filter((each) => SWITCHES_PATTERN.test(each)).join(" ") || undefined;
}

function readBinary(bytes: Uint8Array): Prj | undefined {
  const records = recordsIn(bytes.subarray(HEADER_BYTES));
  const members = records.get(MEMBERS);
  if (!members) return undefined;
  const options = recordsIn(records.get(OPTIONS) ?? new Uint8Array());
  const model = numberIn(options.get(MODEL));
  return {
    isBinary: true,
    members: membersIn(members),
    includeFolders: listIn(options.get(INCLUDE_PATH)),
    model: model === undefined ? undefined : MODELS[model],
    switches: switchesIn(options),
  };
}

/** A name may lack its ".C", and may have its headers after it in brackets. */
function readText(bytes: Uint8Array): Prj {
  const text = decodeText(bytes).replace(/\([^)]*\)|\p{Cc}/gu, " ");
  const words: readonly string[] = text.match(/\S+/g) ?? [];
  const members = words.map((word) => (/\.[^\\/]*$/.test(word) ? word : `${word}.C`));
  return { isBinary: false, members, includeFolders: [] };
}

/** Undefined if the file is damaged. */
export function readPrj(bytes: Uint8Array): Prj | undefined {
  const isBinary = fromBytes(bytes.subarray(0, BINARY_MARK.length)) === BINARY_MARK;
  return isBinary ? readBinary(bytes) : readText(bytes);
}

export interface NewPrj extends Omit<Prj, "isBinary"> {
  libraryFolders: string[];
}

function word(value: number): number[] {
  return [value & 0xff, value >> 8];
}

function record(type: number, data: readonly number[] = []): number[] {
  return [...word(type), ...word(data.length), ...data];
}

function listField(items: readonly string[], bytes: number): number[] {
  return [...toByteArray(items.join(";").padEnd(bytes, "\0"))];
}

function member(path: string): number[] {
  const bytes = new Uint8Array(MEMBER_BYTES).fill(0xff, MEMBER_SIZES.from, MEMBER_SIZES.to);
  bytes.set(toByteArray(path), MEMBER_PATH);
  return [...bytes];
}

function definitionsIn(switches: string | undefined): string[] {
  const words = switchWords(switches).filter((each) => each.startsWith("-D"));
  return words.map((each) => each.slice("-D".length).replace(/="(.*)"$/, "=$1"));
}

/** Whether a binary project file has room for the definitions among the switches. If not, it is written without any. */
export function holdsDefinitions(switches: string | undefined): boolean {
  return definitionsIn(switches).join(";").length < DEFINES_BYTES;
}

function optionsFor({ model = "small", switches, includeFolders, libraryFolders }: NewPrj): number[] {
  const words = switchWords(switches);
  const { byteEnums, farThreshold } = parseSwitches(switches);
  const flags = [...FLAGS].filter(([, name]) => words.includes(name));
  const hasFarData = Number.isFinite(farThreshold);
  return [
    record(GRAPHICS_LIBRARY, word(1)),
    record(MODEL, [MODELS.lastIndexOf(model)]),
    ...flags.map(([id]) => record(id, id === ALWAYS_CPP ? word(1) : [1])),
    record(BIG_ENUMS, [Number(!byteEnums)]),
    ...(hasFarData ? [record(FAR_DATA, [1]), record(FAR_THRESHOLD, word(farThreshold))] : []),
    record(INCLUDE_PATH, listField(includeFolders, PATH_BYTES)),
    record(LIBRARY_PATH, listField(libraryFolders, PATH_BYTES)),
    record(DEFINES, listField(holdsDefinitions(switches) ? definitionsIn(switches) : [], DEFINES_BYTES)),
    record(END),
  ].flat();
}

/** A binary one, whose paths must be in ASCII. The IDE keeps its own default for each option that is left out. */
export function writePrj(prj: NewPrj): Uint8Array {
  return Uint8Array.from([
    ...toByteArray(BINARY_MARK + AFTER_MARK),
    ...record(OPTIONS, optionsFor(prj)),
    ...record(MEMBERS, [...prj.members.flatMap(member), ...word(IS_END_MARK)]),
    ...record(END),
  ]);
}
