/** `dir.h`. The disk has one folder, which every path leads to. */

import { NULL, STATIC_NAME } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import { LONG } from "../scalars.ts";
import { type Group, staticText } from "./binding.ts";
import { setErrno } from "./errors.ts";

const [ATTRIBUTE, SIZE, NAME] = [21, 26, 30];
const ARCHIVE = 0x20;
const DRIVE_C = 2;

/** The names and sizes still to be given, by the address of the search's block. */
const searches = perRun(() => new Map<number, [string, number][]>());

/** A name as DOS matches it: eight and three characters, with `*` made into question marks. */
function padded(name: string): string {
  const [stem, extension = ""] = name.toUpperCase().split(".");
  const field = (text: string, width: number): string =>
    text.replace(/\*.*/, "?".repeat(width)).padEnd(width).slice(0, width);
  return field(stem, 8) + field(extension, 3);
}

function findnext(block: number): number {
  const [name, size] = searches().get(block)?.shift() ?? [];
  if (name === undefined) return setErrno("ENOENT");
  memory().write(block + ATTRIBUTE, [ARCHIVE]);
  memory().store(block + SIZE, LONG, size ?? 0);
  memory().setString(block + NAME, name);
  return 0;
}

function findfirst(path: string, block: number): number {
  const pattern = [...padded(path.split(/[\\/:]/).at(-1) ?? "")];
  const files = runtime().machine.disk.list();
  const matching = files.filter(([name]) =>
    pattern.every((wanted, at) => wanted === "?" || wanted === padded(name)[at]),
  );
  searches().set(
    block,
    matching.map(([name, bytes]) => [name, bytes.length]),
  );
  return findnext(block);
}

export const DIR: readonly Group[] = [
  {
    cost: 2000,
    functions: {
      findfirst,
      findnext,
      getcwd: (buffer: number) =>
        buffer === NULL ? staticText("C:\\", STATIC_NAME) : memory().setString(buffer, "C:\\"),
      getdisk: () => DRIVE_C,
      setdisk: () => DRIVE_C + 1,
      chdir: () => 0,
      mkdir: () => 0,
    },
  },
];
