import type { Contents } from "../../../bios/contents.ts";
import { isSourceOrHeader } from "../../program/file-kinds.ts";

const FILES = import.meta.glob<string>("../../samples/*.{C,CPP}", { query: "?raw", import: "default", eager: true });

/** Source as it is stored: UTF-8, with the CR LF line ends without which real Turbo C compiles nothing. */
export function encodeSource(text: string): Uint8Array {
  return new TextEncoder().encode(text.replace(/\r?\n/g, "\r\n"));
}

/** Our own C programs. One goes onto the disk when it is first run or changed. */
export const SAMPLES: ReadonlyMap<string, Uint8Array> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.split("/").pop() ?? "", encodeSource(text)]),
);

/** Every source file and header there is: the disk's, and the samples that it has no copy of. */
export function sourceFiles(disk: ReadonlyMap<string, Contents>): Map<string, Contents> {
  return new Map<string, Contents>([...SAMPLES, ...[...disk].filter(([name]) => isSourceOrHeader(name))]);
}
