/** `alloc.h`: the near heap, between the variables and the stack, and the far heap, above the data segment. */
import { Heap } from "../heap.ts";
import { DATA, FAR_HEAP, NULL, VIDEO } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import type { Group } from "./binding.ts";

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

const nearHeap: Group = {
  cost: 100,
  functions: {
    malloc,
    calloc: (count: number, size: number) => cleared(malloc(count * size), count * size),
    realloc: (address: number, size: number) => resized(address, size, malloc),
    free,
  },
};

const farHeap: Group = {
  cost: 200,
  functions: {
    coreleft: () => Math.max(0, nearLimit() - near().top),
    farmalloc,
    farcalloc: (count: number, size: number) => cleared(farmalloc(count * size), count * size),
    farrealloc: (address: number, size: number) => resized(address, size, farmalloc),
    farfree: free,
    farcoreleft: () => VIDEO - far().top,
  },
};

export const ALLOC: readonly Group[] = [nearHeap, farHeap];
