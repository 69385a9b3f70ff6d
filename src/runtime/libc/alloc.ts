/** `alloc.h`: the near heap, between the variables and the stack, and the far heap, which has the rest of memory. */

import { DosError } from "../../../bios/dos-error.ts";
import { rules } from "../../turboc/process.ts";
import { type Distance, dataDistance } from "../arguments.ts";
import { Heap } from "../heap.ts";
import { NULL, PARAGRAPH, SEGMENT_BYTES } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import { INT } from "../scalars.ts";
import type { Group } from "./binding.ts";
import { askDos, dosCode, FAILED } from "./errors.ts";

/** What `malloc` leaves for the stack. */
const STACK_MARGIN = 512;

const near = perRun(({ heaps }) => new Heap({ start: heaps.near, end: heaps.far, header: 4, grain: 8 }));
const far = perRun(
  ({ heaps }) => new Heap({ start: heaps.far, end: heaps.end, header: rules().farHeapHeader, grain: PARAGRAPH }),
);

export function heapAt(distance: Distance): Heap {
  return distance === "near" ? near() : far();
}

function nearLimit(): number {
  return runtime().sp - STACK_MARGIN;
}

function nearmalloc(size: number): number {
  const run = runtime();
  const address = near().allocate(size, nearLimit());
  if (address === undefined) return NULL;
  run.stackLimit = near().top;
  run.bounds?.ownGuarded(address, size);
  return address;
}

/** Each block starts a segment. */
export function farmalloc(size: number): number {
  const run = runtime();
  const address = far().allocate(size);
  if (address === undefined) return NULL;
  run.memory.claim(Math.floor(address / PARAGRAPH), (address % PARAGRAPH) + size);
  run.bounds?.ownGuarded(address, size);
  return address;
}

export function malloc(size: number): number {
  return dataDistance() === "near" ? nearmalloc(size) : farmalloc(size);
}

function heapOf(address: number): Heap {
  return address < runtime().heaps.far ? near() : far();
}

/** What the near heap gives back, the stack may have. */
function followHeap(): void {
  if (dataDistance() === "near") runtime().stackLimit = near().top;
}

export function free(address: number): void {
  const run = runtime();
  const heap = heapOf(address);
  run.bounds?.free(address, heap.sizeOf(address));
  heap.free(address);
  followHeap();
}

function cleared(address: number, size: number): number {
  return address === NULL ? NULL : memory().fill(address, 0, size);
}

function calloc(count: number, size: number): number {
  const bytes = count * size;
  return bytes < SEGMENT_BYTES ? cleared(malloc(bytes), bytes) : NULL;
}

function resized(address: number, size: number, allocate: (size: number) => number): number {
  // Checked mode moves every block, and so notices a pointer that was kept to the old one.
  const stays = rules().shrinksInPlace && !runtime().bounds && size > 0 && size <= heapOf(address).sizeOf(address);
  if (stays) {
    heapOf(address).shrink(address, size);
    followHeap();
    return address;
  }
  const moved = allocate(size);
  if (moved === NULL && size > 0) return NULL;
  memory().copy(moved, address, Math.min(size, heapOf(address).sizeOf(address)));
  free(address);
  return moved;
}

function farcoreleft(): number {
  return runtime().heaps.end - far().top;
}

/** DOS's blocks come from the far heap here. Each starts a segment, the first after the heap's own header. */
function takeParagraphs(paragraphs: number, segmentAddress: number): void {
  const spare = PARAGRAPH - rules().farHeapHeader;
  const block = farmalloc(paragraphs * PARAGRAPH + spare);
  if (block === NULL) {
    memory().store(segmentAddress, INT, mostParagraphs());
    throw new DosError("noMemory");
  }
  memory().store(segmentAddress, INT, (block + spare) / PARAGRAPH);
}

function mostParagraphs(): number {
  return Math.max(0, Math.floor(farcoreleft() / PARAGRAPH) - 1);
}

/** Gives -1 for success, or else the most that could be had. */
function allocmem(paragraphs: number, segmentAddress: number): number {
  return askDos(() => takeParagraphs(paragraphs, segmentAddress)) === FAILED ? mostParagraphs() : -1;
}

function freemem(segment: number): number {
  free((segment - 1) * PARAGRAPH + rules().farHeapHeader);
  return 0;
}

export const DOS_MEMORY: Group = {
  cost: 500,
  functions: {
    allocmem,
    freemem,
    _dos_allocmem: (paragraphs: number, segment: number) => dosCode(() => takeParagraphs(paragraphs, segment)),
    _dos_freemem: freemem,
  },
};

const heap: Group = {
  cost: 100,
  functions: {
    malloc,
    calloc,
    realloc: (address: number, size: number) => resized(address, size, malloc),
    free,
  },
};

const farHeap: Group = {
  cost: 200,
  functions: {
    coreleft: () => (dataDistance() === "near" ? Math.max(0, nearLimit() - near().top) : farcoreleft()),
    farmalloc,
    farcalloc: (count: number, size: number) => cleared(farmalloc(count * size), count * size),
    farrealloc: (address: number, size: number) => resized(address, size, farmalloc),
    farfree: free,
    farcoreleft,
  },
};

export const STACK_ROOM: Group = { cost: 10, functions: { stackavail: () => runtime().sp - runtime().stackLimit } };

export const ALLOC: readonly Group[] = [heap, farHeap];
