/** The functions of `dos.h` that Turbo C++ took from Microsoft's compilers. Each gives 0, or else DOS's reason. */
import { DRIVE_C } from "../../../bios/dos.ts";
import { memory } from "../runtime.ts";
import { INT } from "../scalars.ts";
import type { Group } from "./binding.ts";
import { dosCode } from "./errors.ts";
import { FLAGS } from "./io.ts";

function _dos_open(path: string, flags: number, handle: number): number {
  const purpose = flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR) ? "update" : "read";
  return dosCode((dos) => memory().store(handle, INT, dos.handles.open(path, purpose)));
}

function _dos_creat(path: string, _attributes: number, handle: number): number {
  return dosCode((dos) => memory().store(handle, INT, dos.handles.open(path, "create")));
}

function _dos_creatnew(path: string, _attributes: number, handle: number): number {
  return dosCode((dos) => memory().store(handle, INT, dos.createNew(path)));
}

function _dos_read(handle: number, buffer: number, length: number, count: number): number {
  return dosCode((dos) => {
    const bytes = dos.handles.read(handle, length);
    memory().write(buffer, bytes);
    memory().store(count, INT, bytes.length);
  });
}

function _dos_write(handle: number, buffer: number, length: number, count: number): number {
  return dosCode((dos) => memory().store(count, INT, dos.handles.write(handle, memory().read(buffer, length))));
}

export const DOS_FILES: Group = {
  cost: 2000,
  functions: {
    _dos_open,
    _dos_creat,
    _dos_creatnew,
    _dos_read,
    _dos_write,
    _dos_close: (handle: number) => dosCode((dos) => dos.handles.close(handle)),
    _dos_getfileattr: (path: string, attributes: number) =>
      dosCode((dos) => memory().store(attributes, INT, dos.attributesOfExisting(path))),
    _dos_findfirst: (path: string, attributes: number, block: number) =>
      dosCode((dos) => dos.findFirst(path, attributes, block)),
    _dos_findnext: (block: number) => dosCode((dos) => dos.findNext(block)),
    _dos_getdrive: (drive: number) => memory().store(drive, INT, DRIVE_C + 1),
  },
};
