/** `dir.h` and `direct.h`: the drive, its folders, and searches. */
import { DRIVE_C } from "../../../bios/dos.ts";
import { upperCase } from "../../../bios/dos-names.ts";
import { NULL, STATIC_NAME } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { type Group, staticText } from "./binding.ts";
import { askDos, FAILED, setErrno } from "./errors.ts";
import { exists } from "./handles.ts";

/** Without a buffer, the path is left in the library's own. */
function storePath(path: string, buffer: number, length: number): number {
  if (path.length >= length) {
    setErrno("ERANGE");
    return NULL;
  }
  return buffer === NULL ? staticText(path, STATIC_NAME) : memory().setString(buffer, path);
}

function getcwd(buffer: number, length: number): number {
  return storePath(`C:\\${runtime().pc.dos.currentFolder()}`, buffer, length);
}

/** It works on the text alone, and does not ask whether the folders are there. */
function _fullpath(buffer: number, path: string, length: number): number {
  const [, drive = "C:", rest] = /^(\w:)?(.*)$/s.exec(path) ?? [];
  const whole = /^[\\/]/.test(rest) ? rest : `${runtime().pc.dos.currentFolder()}\\${rest}`;
  const names: string[] = [];
  for (const name of whole.split(/[\\/]/)) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return storePath(`${drive}\\${names.join("\\")}`, buffer, length);
}

/** Puts the first of AA.AAA, AA.AAB and so on that makes a new name in place of a closing XXXXXX. */
function mktemp(address: number): number {
  const template = memory().string(address);
  if (!template.endsWith("XXXXXX")) return NULL;
  for (let count = 0; ; count++) {
    const digits = [...count.toString(26).padStart(5, "0")];
    const letters = digits.map((digit) => String.fromCharCode(0x41 + Number.parseInt(digit, 26))).join("");
    const name = `${template.slice(0, -6)}${letters.slice(0, 2)}.${letters.slice(2)}`;
    if (!exists(name)) return memory().setString(address, name);
  }
}

/** Drive 0 is the current one, and 1 is A:. */
function isOurDrive(drive: number): boolean {
  return drive === 0 || drive === DRIVE_C + 1;
}

function getcurdir(drive: number, buffer: number): number {
  if (!isOurDrive(drive)) return setErrno("ENODEV");
  memory().setString(buffer, runtime().pc.dos.currentFolder());
  return 0;
}

/** There is no PATH, so only the current folder is searched. */
function searchpath(name: string): number {
  if (!exists(name)) return NULL;
  const folder = runtime().pc.dos.currentFolder();
  const start = folder === "" ? "C:" : `C:\\${folder}`;
  const isWhole = /^([\\/]|\w:)/.test(name);
  return staticText(upperCase(isWhole ? name : `${start}\\${name}`), STATIC_NAME);
}

export const DIR: readonly Group[] = [
  {
    cost: 2000,
    functions: {
      findfirst: (path: string, block: number, attributes: number) =>
        askDos((dos) => dos.findFirst(path, attributes, block)),
      findnext: (block: number) => askDos((dos) => dos.findNext(block)),
      chdir: (path: string) => askDos((dos) => dos.changeFolder(path)),
      mkdir: (path: string) => askDos((dos) => dos.makeFolder(path)),
      rmdir: (path: string) => askDos((dos) => dos.removeFolder(path)),
      getcwd,
      getcurdir,
      searchpath,
      mktemp,
      getdisk: () => DRIVE_C,
      setdisk: () => DRIVE_C + 1,
    },
  },
];

export const DRIVES: Group = {
  cost: 2000,
  functions: {
    _getdrive: () => DRIVE_C + 1,
    _chdrive: (drive: number) => (drive === DRIVE_C + 1 ? 0 : FAILED),
    _getdcwd: (drive: number, buffer: number, length: number) => (isOurDrive(drive) ? getcwd(buffer, length) : NULL),
  },
};

export const FULL_PATH: Group = { cost: 2000, functions: { _fullpath } };
