/** The functions of `alloc.h` that look through a heap. Its records lie where no overrun reaches, so it is never corrupt. */
import { type Distance, dataDistance, loadPointer } from "../arguments.ts";
import type { Block, Heap } from "../heap.ts";
import { DATA, NULL } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { INT, UINT, ULONG } from "../scalars.ts";
import { heapAt } from "./alloc.ts";
import type { Group } from "./binding.ts";

const HEAP_EMPTY = 1;
const HEAP_OK = 2;
const FREE_ENTRY = 3;
const USED_ENTRY = 4;
const HEAP_END = 5;
const BAD_NODE = -2;
const BAD_VALUE = -3;
/** Borland's heap keeps its links in the first bytes of a free block, and does not fill those. */
const LINK_BYTES = 8;

function check(heap: Heap): number {
  return heap.firstBlock() ? HEAP_OK : HEAP_EMPTY;
}

function checkNode(heap: Heap, address: number): number {
  if (!heap.firstBlock()) return HEAP_EMPTY;
  const block = heap.blockAt(address);
  if (!block) return BAD_NODE;
  return block.isUsed ? USED_ENTRY : FREE_ENTRY;
}

/** `struct heapinfo` is a pointer, a size as wide as the pointer, and whether the block is in use. */
function describe({ address, size, isUsed }: Block, info: number, distance: Distance): void {
  const type = distance === "far" ? ULONG : UINT;
  memory().store(info, type, distance === "far" ? memory().pointerTo(address) : address - DATA);
  memory().store(info + type.size, type, size);
  memory().store(info + 2 * type.size, INT, Number(isUsed));
}

/** Goes on from the block that `info` describes. With a null pointer there, it starts at the first. */
function walk(distance: Distance, info: number): number {
  const heap = heapAt(distance);
  const first = heap.firstBlock();
  if (!first) return HEAP_EMPTY;
  const address = loadPointer(info, distance);
  const last = heap.blockAt(address);
  if (address !== NULL && !last) return BAD_NODE;
  const block = last ? heap.blockAt(address + last.size) : first;
  if (!block) return HEAP_END;
  describe(block, info, distance);
  return HEAP_OK;
}

/** The addresses of the words in the free blocks. */
function freeWords(heap: Heap): number[] {
  const words: number[] = [];
  for (let block = heap.firstBlock(); block; block = heap.blockAt(block.address + block.size)) {
    if (block.isUsed) continue;
    for (let at = 0; at < block.size - LINK_BYTES; at += UINT.size) words.push(block.address + at);
  }
  return words;
}

/** These go round checked mode, which lets no program touch a freed block. */
function fillFree(heap: Heap, word: number): number {
  for (const address of freeWords(heap)) runtime().far.setUint16(address, word);
  return check(heap);
}

function checkFree(heap: Heap, word: number): number {
  return freeWords(heap).every((address) => runtime().far.getUint16(address) === word) ? check(heap) : BAD_VALUE;
}

export const HEAP_WALK: Group = {
  cost: 200,
  functions: {
    heapcheck: () => check(heapAt(dataDistance())),
    heapchecknode: (address: number) => checkNode(heapAt(dataDistance()), address),
    heapfillfree: (word: number) => fillFree(heapAt(dataDistance()), word),
    heapcheckfree: (word: number) => checkFree(heapAt(dataDistance()), word),
    heapwalk: (info: number) => walk(dataDistance(), info),
    farheapcheck: () => check(heapAt("far")),
    farheapchecknode: (address: number) => checkNode(heapAt("far"), address),
    farheapfillfree: (word: number) => fillFree(heapAt("far"), word),
    farheapcheckfree: (word: number) => checkFree(heapAt("far"), word),
    farheapwalk: (info: number) => walk("far", info),
  },
};
