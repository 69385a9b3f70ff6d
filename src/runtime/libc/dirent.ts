/** `dirent.h`. A `DIR` is a block of the heap, in which DOS keeps a search. */
import { IS_FOLDER, SEARCH_BYTES, SEARCH_NAME } from "../../../bios/dos.ts";
import { NULL } from "../layout.ts";
import { perRun, runtime } from "../runtime.ts";
import { free, malloc } from "./alloc.ts";
import type { Group } from "./binding.ts";
import { askDos, FAILED, setErrno } from "./errors.ts";

interface Listing {
  pattern: string;
  hasBegun: boolean;
}

const listings = perRun(() => new Map<number, Listing>());

function opendir(path: string): number {
  const isFolder = runtime().pc.dos.attributes(path) === IS_FOLDER;
  const block = isFolder ? malloc(SEARCH_BYTES) : NULL;
  if (block === NULL) setErrno(isFolder ? "ENOMEM" : "ENOENT");
  else listings().set(block, { pattern: `${path.replace(/[\\/]$/, "")}\\*.*`, hasBegun: false });
  return block;
}

function readdir(block: number): number {
  const listing = listings().get(block);
  if (!listing) return NULL;
  const { pattern, hasBegun } = listing;
  const outcome = askDos((dos) => (hasBegun ? dos.findNext(block) : dos.findFirst(pattern, IS_FOLDER, block)));
  listing.hasBegun = true;
  return outcome === FAILED ? NULL : block + SEARCH_NAME;
}

function rewinddir(block: number): void {
  const listing = listings().get(block);
  if (listing) listing.hasBegun = false;
}

function closedir(block: number): number {
  if (!listings().has(block)) return setErrno("EBADF");
  listings().delete(block);
  free(block);
  return 0;
}

export const DIRENT: readonly Group[] = [{ cost: 2000, functions: { opendir, readdir, rewinddir, closedir } }];
