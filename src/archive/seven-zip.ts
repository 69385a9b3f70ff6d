/**
 * Reads a RAR or a 7z by running 7-Zip's own command, compiled to WebAssembly, on a disk in memory. It is large, so load
 * this on demand. 7-Zip's code for RAR comes from unRAR, and may not be used to develop a RAR (WinRAR) compatible
 * archiver.
 */
import type { SevenZipModule, SevenZipModuleFactory } from "7z-wasm";
import { FOLDER } from "../../bios/disk.ts";
import type { Pair } from "../program/language.ts";
import { filled, Refusal } from "../program/refusal.ts";
import { isClutter, type Quota } from "../project/quota.ts";
import { type Entry, PROBLEMS } from "./entry.ts";

const ARCHIVE = "/archive";
const UNPACKED = "/unpacked/";
/** With some password given, the command asks for none. */
const NO_QUESTIONS = ["-p-", "-y"];

const NOT_LOADED: Pair = [
  "the reader for RAR and 7z could not be loaded; check the network",
  "无法加载读取 RAR 和 7z 的程序，请检查网络",
];

/** What the command says of one file, such as `Path`, `Size` and `Method`. */
type Facts = Readonly<Record<string, string | undefined>>;

interface Command {
  disk: SevenZipModule["FS"];
  /** Gives all that the command has printed. */
  run(...args: string[]): { output: string; errors: string[] };
}

async function loadCommand(): Promise<Command> {
  const output: string[] = [];
  const errors: string[] = [];
  const printers = {
    print: (line: string): number => output.push(line),
    printErr: (line: string): number => errors.push(line),
  };
  const { FS, callMain } = await import("7z-wasm")
    .then((library) => (library.default as unknown as SevenZipModuleFactory)(printers))
    .catch(() => Promise.reject(new Refusal(NOT_LOADED)));
  // A folder that was read-only for its author must still be written to.
  Object.assign(FS, { ignorePermissions: true });
  const run: Command["run"] = (...args) => {
    // Under Node, the command would set the exit status of the whole process.
    const host = globalThis.process ?? {};
    const { exitCode } = host;
    try {
      callMain([...args, ...NO_QUESTIONS, ARCHIVE]);
    } catch {
      throw new Refusal(PROBLEMS.damaged);
    } finally {
      host.exitCode = exitCode;
    }
    return { output: output.splice(0).join("\n"), errors: errors.splice(0) };
  };
  return { disk: FS, run };
}

/** The listing has a paragraph for each file, with lines such as "Size = 19". */
function factsIn(listing: string): Facts[] {
  const factsOf = (paragraph: string): Facts =>
    Object.fromEntries(Array.from(paragraph.matchAll(/^(.+?) = (.*)$/gm), ([, name, value]) => [name, value]));
  // Before the first, the command rubs out a note on its progress with backspaces.
  return listing
    .slice(listing.lastIndexOf("\b") + 1)
    .split("\n\n")
    .map(factsOf)
    .filter(({ Path }) => Path);
}

function isFolder({ Folder, Attributes }: Facts): boolean {
  return Folder === "+" || /^\S*D/.test(Attributes ?? "");
}

/** A link leads to something on its author's computer. */
function isLink(facts: Facts): boolean {
  return Boolean(facts["Symbolic Link"]) || / l[-r]/.test(facts.Attributes ?? "");
}

function problemOf({ Encrypted, Method = "" }: Facts, error: string): Pair {
  if (Encrypted === "+") return PROBLEMS.locked;
  return /unsupported/i.test(error) ? filled(PROBLEMS.method, Method) : PROBLEMS.damaged;
}

/** `kind` is what the archive is called in a message. Throws a `Refusal` if it cannot be listed, or does not fit. */
export async function readWithSevenZip(archive: Uint8Array, kind: string, quota: Quota): Promise<Entry[]> {
  const { disk, run } = await loadCommand();
  disk.createDataFile("/", ARCHIVE.slice(1), archive, true, false, true);
  const listing = run("l", "-slt", "-ba");
  if (listing.errors.some((line) => line.includes("encrypted"))) throw new Refusal(PROBLEMS.locked);
  if (listing.errors.some((line) => line.includes("Cannot open"))) throw new Refusal(PROBLEMS.notArchive, kind);
  const listed = factsIn(listing.output);
  if (listed.some((facts) => facts["Split Before"] === "+" || facts["Split After"] === "+")) {
    throw new Refusal(PROBLEMS.split);
  }
  for (const facts of listed) if (!isFolder(facts)) quota.take(Number(facts.Size) || 0);

  const { errors } = run("x", `-o${UNPACKED}`, "-bso0", "-bsp0");
  if (errors.some((line) => line.includes("Missing volume"))) throw new Refusal(PROBLEMS.split);
  // Files may be missing from the listing then, and there is no telling which.
  if (errors.some((line) => /^(Unexpected end|Headers Error)/.test(line))) throw new Refusal(PROBLEMS.damaged);

  const entryOf = (facts: Facts): Entry => {
    const { Path: name = "" } = facts;
    if (isFolder(facts)) return { name: `${name}/`, bytes: FOLDER };
    const error = errors.find((line) => line.endsWith(` : ${name}`));
    if (error !== undefined) return { name, problem: problemOf(facts, error) };
    try {
      return { name, bytes: disk.readFile(UNPACKED + name) };
    } catch {
      return { name, problem: PROBLEMS.damaged };
    }
  };
  return listed.filter((facts) => !isClutter(facts.Path ?? "") && !isLink(facts)).map(entryOf);
}
