/** DOS's table of open files. A handle is a place in it, and a `FILE *` points to that place in `_streams`. */
import { dosName, upperCase } from "../../../bios/dos-names.ts";
import { namesIn } from "../../../bios/home.ts";
import { decodePath, filePath } from "../../../bios/paths.ts";
import { MAX_MISSING_FILES } from "../../program/missing-files.ts";
import { OpenFile } from "../../turboc/io/open-file.ts";
import { FileStream, type Stream } from "../../turboc/io/streams.ts";
import { fclose, fopen, stderr, stdin, stdout } from "../../turboc/stdio.ts";
import { isStandardFont, standInFor } from "../hanzi/standard-fonts.ts";
import { NULL, STREAMS } from "../layout.ts";
import { perRun, runtime } from "../runtime.ts";
import { FAILED, setErrno } from "./errors.ts";
import { ClosedStream, NULL_STREAM } from "./no-file.ts";

export { setErrno };

export const FILE_BYTES = 16;
export const HANDLES = 20;
export const FIRST_FILE = 5;

/** Takes everything, and has nothing to read. It stands for the printer and the serial port. */
function deadEnd(): Stream {
  return { ended: true, failed: false, get: () => FAILED, unget: () => {}, put: () => true, flush: () => true };
}

export const handles = perRun((): (Stream | undefined)[] => [stdin, stdout, stderr, deadEnd(), deadEnd()]);
const reportedMissing = perRun(() => new Set<string>());
const closed = perRun(() => new ClosedStream());

export function byHandle(handle: number): Stream {
  return handles()[handle] ?? closed();
}

export function handleOf(file: number): number {
  return (file - STREAMS) / FILE_BYTES;
}

export function fileOf(handle: number): number {
  return handle < 0 ? NULL : STREAMS + FILE_BYTES * handle;
}

export function streamOf(file: number): Stream {
  return file === NULL ? NULL_STREAM : byHandle(handleOf(file));
}

export function isOnDisk(path: string): boolean {
  const { machine } = runtime();
  const found = filePath(machine, path);
  return found !== undefined && machine.disk.look(found) !== undefined;
}

/** Whether it can be opened for reading. */
export function exists(path: string): boolean {
  return isOnDisk(path) || isStandardFont(dosName(path) ?? "");
}

/** For a standard font that is not on the disk, a free one that can only be read. */
function openStandIn(path: string, mode: string): Stream | undefined {
  const name = dosName(path) ?? "";
  if (mode[0] !== "r" || !isStandardFont(name)) return undefined;
  const { machine, expectsUcdosFonts } = runtime();
  const file = new OpenFile(machine.disk, name, standInFor(name, machine.rom, expectsUcdosFonts));
  return new FileStream(file, { read: true, write: false, append: false, text: !mode.includes("b") });
}

/** Each file is reported once, however its path is spelt. */
function reportMissing(path: string, hasStandIn: boolean): void {
  const { machine } = runtime();
  const decoded = decodePath(path, machine.codePage);
  const key = upperCase(namesIn(decoded).join("/"));
  if (reportedMissing().has(key) || reportedMissing().size === MAX_MISSING_FILES) return;
  reportedMissing().add(key);
  machine.host.misses?.({ path: decoded, hasStandIn });
}

function openStream(path: string, mode: string): Stream | undefined {
  const device = path.toUpperCase().replace(/:$/, "");
  if (device === "CON") return mode[0] === "r" ? stdin : stderr;
  if (/^(NUL|PRN|AUX|LPT1)$/.test(device)) return deadEnd();
  const stream = fopen(path, mode);
  if (stream) return stream;
  const standIn = openStandIn(path, mode);
  if (mode[0] === "r" && !isOnDisk(path)) reportMissing(path, standIn !== undefined);
  return standIn;
}

/** The lowest handle from `first` on that is not in use. */
export function freeHandle(first: number = FIRST_FILE): number | undefined {
  for (let handle = first; handle < HANDLES; handle++) if (!handles()[handle]) return handle;
  return undefined;
}

/** `mode` is as `fopen` takes it. */
export function openHandle(path: string, mode: string, wanted?: number): number {
  const table = handles();
  const handle = freeHandle(wanted);
  if (handle === undefined || handle < 0 || !Number.isInteger(handle)) return setErrno("EMFILE");
  table[handle] = openStream(path, mode);
  return table[handle] ? handle : setErrno("ENOENT");
}

export function closeHandle(handle: number): number {
  const stream = handles()[handle];
  if (!stream) return setErrno("EBADF");
  handles()[handle] = undefined;
  const isShared = handles().includes(stream);
  if (stream instanceof FileStream && !isShared) fclose(stream);
  return stream.flush() ? 0 : FAILED;
}
