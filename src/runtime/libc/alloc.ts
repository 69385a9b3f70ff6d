/** `alloc.h`: the near heap, between the variables and the stack, and the far heap, above the data segment. */
import { Heap } from "../heap.ts";
import { DATA, FAR_HEAP, NULL, VIDEO } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import type { Group, Header } from "./binding.ts";

/** What `malloc` leaves for the stack. */
const STACK_MARGIN = 512;

const near = perRun(({ heapEnd }) => new Heap(DATA + heapEnd + (heapEnd & 1), 4));
const far = perRun(() => new Heap(FAR_HEAP, 8));

function nearLimit(): number {
  return DATA + runtime().sp - STACK_MARGIN;
}

export function malloc(size: number): number {
  const address = near().allocate(size, nearLimit()) ?? NULL;
  runtime().heapEnd = near().top - DATA;
  if (address !== NULL) runtime().bounds?.own(address - DATA, size);
  return address;
}

function farmalloc(size: number): number {
  return far().allocate(size, VIDEO) ?? NULL;
}

function free(address: number): void {
  runtime().bounds?.release(address - DATA, address - DATA + near().sizeOf(address));
  near().free(address);
  far().free(address);
  runtime().heapEnd = near().top - DATA;
}

function cleared(address: number, size: number): number {
  return address === NULL ? NULL : memory().fill(address, 0, size);
}

function resized(address: number, size: number, allocate: (size: number) => number): number {
  const moved = allocate(size);
  if (moved === NULL && size > 0) return NULL;
  memory().copy(moved, address, Math.min(size, near().sizeOf(address) + far().sizeOf(address)));
  free(address);
  return moved;
}

export const nearHeap: Group = {
  cost: 100,
  functions: {
    "void *malloc(size_t)": malloc,
    "void *calloc(size_t, size_t)": (count: number, size: number) => cleared(malloc(count * size), count * size),
    "void *realloc(void *, size_t)": (address: number, size: number) => resized(address, size, malloc),
    "void free(void *)": free,
  },
};

const farHeap: Group = {
  cost: 200,
  functions: {
    "unsigned coreleft(void)": () => Math.max(0, nearLimit() - near().top),
    "void far *farmalloc(unsigned long)": farmalloc,
    "void far *farcalloc(unsigned long, unsigned long)": (count: number, size: number) =>
      cleared(farmalloc(count * size), count * size),
    "void far *farrealloc(void far *, unsigned long)": (address: number, size: number) =>
      resized(address, size, farmalloc),
    "void farfree(void far *)": free,
    "unsigned long farcoreleft(void)": () => VIDEO - far().top,
  },
};

export const alloc: Header = { groups: [nearHeap, farHeap] };
