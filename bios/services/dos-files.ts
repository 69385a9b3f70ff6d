/** INT 21h: drives, folders, and files by handle. A path is at DS:DX. */
import { DISK_BYTES } from "../disk.ts";
import { ARCHIVE, DRIVE_C, IS_FOLDER, NO_SUCH_DRIVE } from "../dos.ts";
import { DosError } from "../dos-error.ts";
import { linear } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import { CARRY, type Registers } from "../registers.ts";
import { chosenBy, NoSuchService, type Service, type Services } from "./service.ts";

const SECTOR_BYTES = 512;
/** DOS counts the clusters in 16 bits. */
const CLUSTER_BYTES = 8192;

/** These services clear the carry, or set it and give the reason in AX. */
function mayFail(service: Service): Service {
  return (r, pc): void => {
    try {
      service(r, pc);
      r.setFlag(CARRY, false);
    } catch (error) {
      if (!(error instanceof DosError)) throw error;
      r.setFlag(CARRY, true);
      r.ax = error.code;
    }
  };
}

function pathOf(r: Registers, { memory }: Pc): string {
  return memory.string(linear(r.ds, r.dx));
}

/** In DL, 0 is the current drive and 1 is A:. */
function namesOurDrive(r: Registers): boolean {
  return r.dl === 0 || r.dl === DRIVE_C + 1;
}

function freeSpace(r: Registers, { machine }: Pc): void {
  r.ax = namesOurDrive(r) ? CLUSTER_BYTES / SECTOR_BYTES : NO_SUCH_DRIVE;
  r.bx = Math.floor(machine.disk.freeBytes / CLUSTER_BYTES);
  r.cx = SECTOR_BYTES;
  r.dx = DISK_BYTES / CLUSTER_BYTES;
}

function readCurrentFolder(r: Registers, { dos, memory }: Pc): void {
  if (!namesOurDrive(r)) throw new DosError("invalidDrive");
  memory.setText(linear(r.ds, r.si), `${dos.currentFolder()}\0`);
}

function open(r: Registers, pc: Pc): void {
  r.ax = pc.dos.handles.open(pathOf(r, pc), (r.al & 3) === 0 ? "read" : "update");
}

function create(r: Registers, pc: Pc): void {
  r.ax = pc.dos.handles.open(pathOf(r, pc), "create");
}

function createNew(r: Registers, pc: Pc): void {
  r.ax = pc.dos.createNew(pathOf(r, pc));
}

function read(r: Registers, { dos, memory }: Pc): void {
  const bytes = dos.handles.read(r.bx, r.cx);
  memory.write(linear(r.ds, r.dx), bytes);
  r.ax = bytes.length;
}

function write(r: Registers, { dos, memory }: Pc): void {
  r.ax = dos.handles.write(r.bx, memory.read(linear(r.ds, r.dx), r.cx));
}

function seek(r: Registers, { dos }: Pc): void {
  const place = dos.handles.seek(r.bx, (r.cx << 16) | r.dx, r.al);
  r.dx = place >>> 16;
  r.ax = place & 0xffff;
}

function attributesOf(r: Registers, pc: Pc): number {
  return pc.dos.attributesOfExisting(pathOf(r, pc));
}

/** The disk keeps no attributes, so a file cannot be made read-only or hidden. */
function setAttributes(r: Registers, pc: Pc): void {
  attributesOf(r, pc);
  if (r.cx & ~(ARCHIVE | IS_FOLDER)) throw new NoSuchService("AL=01h");
}

function readTransferAddress(r: Registers, { dos }: Pc): void {
  r.es = dos.transferAddress >>> 16;
  r.bx = dos.transferAddress & 0xffff;
}

function searchBlock({ dos }: Pc): number {
  return linear(dos.transferAddress >>> 16, dos.transferAddress & 0xffff);
}

export const FILE_SERVICES: Services = {
  // There is no other drive to choose. The answer is how many letters are in use.
  0x0e: (r) => (r.al = DRIVE_C + 1),
  0x19: (r) => (r.al = DRIVE_C),
  0x1a: (r, pc) => (pc.dos.transferAddress = r.ds * 0x10000 + r.dx),
  0x2f: readTransferAddress,
  0x36: freeSpace,
  0x39: mayFail((r, pc) => pc.dos.makeFolder(pathOf(r, pc))),
  0x3a: mayFail((r, pc) => pc.dos.removeFolder(pathOf(r, pc))),
  0x3b: mayFail((r, pc) => pc.dos.changeFolder(pathOf(r, pc))),
  0x3c: mayFail(create),
  0x3d: mayFail(open),
  0x3e: mayFail((r, pc) => pc.dos.handles.close(r.bx)),
  0x3f: mayFail(read),
  0x40: mayFail(write),
  0x41: mayFail((r, pc) => pc.dos.deleteFile(pathOf(r, pc))),
  0x42: mayFail(seek),
  0x43: mayFail(chosenBy("al", { 0x00: (r, pc) => (r.cx = attributesOf(r, pc)), 0x01: setAttributes })),
  0x47: mayFail(readCurrentFolder),
  0x4e: mayFail((r, pc) => pc.dos.findFirst(pathOf(r, pc), r.cx, searchBlock(pc))),
  0x4f: mayFail((_, pc) => pc.dos.findNext(searchBlock(pc))),
  0x56: mayFail((r, pc) => pc.dos.rename(pathOf(r, pc), pc.memory.string(linear(r.es, r.di)))),
  0x5b: mayFail(createNew),
};
