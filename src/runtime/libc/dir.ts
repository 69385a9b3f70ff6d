/** `dir.h`: the drive, its folders, and searches. */
import { DRIVE_C } from "../../../bios/dos.ts";
import { upperCase } from "../../../bios/dos-names.ts";
import { NULL, STATIC_NAME } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { type Group, staticText } from "./binding.ts";
import { askDos, setErrno } from "./errors.ts";
import { exists } from "./handles.ts";

function getcwd(buffer: number, length: number): number {
  const path = `C:\\${runtime().pc.dos.currentFolder()}`;
  if (path.length >= length) {
    setErrno("ERANGE");
    return NULL;
  }
  return buffer === NULL ? staticText(path, STATIC_NAME) : memory().setString(buffer, path);
}

/** Drive 0 is the current one, and 1 is A:. */
function getcurdir(drive: number, buffer: number): number {
  if (drive !== 0 && drive !== DRIVE_C + 1) return setErrno("ENODEV");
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
      getdisk: () => DRIVE_C,
      setdisk: () => DRIVE_C + 1,
    },
  },
];
