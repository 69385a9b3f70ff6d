/** `qsort` and the searches. Equal elements end in the order in which Turbo C leaves them. */

import { int } from "../../turboc/integers.ts";
import { callBack } from "../arguments.ts";
import { NULL } from "../layout.ts";
import { memory } from "../runtime.ts";
import { UINT } from "../scalars.ts";
import type { Group } from "./binding.ts";

type Comparison = (a: number, b: number) => number;

function comparison(pointer: number): Comparison {
  return (a, b) => int(callBack(pointer, a, b));
}

/** Puts the median of the first, middle and last elements first, and parts the rest around it. Gives where they part. */
function partition(
  first: number,
  count: number,
  order: Comparison,
  swap: (a: number, b: number) => void,
): number | undefined {
  const middle = first + (count >> 1);
  let left = first + 1;
  let right = first + count - 1;
  if (order(middle, right) > 0) swap(middle, right);
  if (order(middle, first) > 0) swap(middle, first);
  else if (order(first, right) > 0) swap(first, right);
  if (count === 3) {
    swap(first, middle);
    return undefined;
  }
  do {
    while (order(left, first) < 0 && left < right) left++;
    while (left < right && order(first, right) <= 0) right--;
    if (left < right) {
      swap(left, right);
      left++;
      right--;
    }
  } while (left < right);
  if (order(left, first) < 0) swap(left, first);
  return left;
}

function qsort(base: number, total: number, size: number, pointer: number): void {
  const compare = comparison(pointer);
  const order: Comparison = (a, b) => compare(base + a * size, base + b * size);
  const swap = (a: number, b: number): void => {
    const kept = memory()
      .read(base + a * size, size)
      .slice();
    memory().copy(base + a * size, base + b * size, size);
    memory().write(base + b * size, kept);
  };
  const ranges = size > 0 ? [[0, total]] : [];
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [first, count] = range;
    const split = count > 1 ? partition(first, count, order, swap) : undefined;
    if (split !== undefined) ranges.push([first, split - first], [split, first + count - split]);
  }
}

function bsearch(key: number, base: number, total: number, size: number, pointer: number): number {
  let first = base;
  let count = total;
  while (count > 0) {
    const half = count >> 1;
    const probe = first + half * size;
    const order = comparison(pointer)(key, probe);
    if (order === 0) return probe;
    if (order > 0) first = probe + size;
    count = order < 0 ? half : count - half - 1;
  }
  return NULL;
}

function lfind(key: number, base: number, counter: number, size: number, pointer: number): number {
  const end = base + memory().load(counter, UINT) * size;
  for (let element = base; element < end; element += size) if (comparison(pointer)(key, element) === 0) return element;
  return NULL;
}

function lsearch(key: number, base: number, counter: number, size: number, pointer: number): number {
  const found = lfind(key, base, counter, size, pointer);
  if (found !== NULL) return found;
  const count = memory().load(counter, UINT);
  memory().store(counter, UINT, count + 1);
  return memory().copy(base + count * size, key, size);
}

export const sorting: Group = {
  cost: 50,
  functions: {
    qsort,
    bsearch,
    lfind,
    lsearch,
  },
};
