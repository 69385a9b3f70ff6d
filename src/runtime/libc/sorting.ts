/** `qsort` and the searches. Equal elements end in the order in which Turbo C leaves them. */

import { int } from "../../turboc/integers.ts";
import { rules } from "../../turboc/process.ts";
import { callBack } from "../arguments.ts";
import { NULL } from "../layout.ts";
import { memory } from "../runtime.ts";
import { UINT } from "../scalars.ts";
import type { Group } from "./binding.ts";

type Comparison = (a: number, b: number) => number;

function comparison(pointer: number): Comparison {
  return (a, b) => int(callBack(pointer, a, b));
}

type Swap = (a: number, b: number) => void;

/** A run of elements: the index of its first, and how many there are. */
type Range = readonly [first: number, count: number];

/** Puts the median of the first, middle and last elements first. Three elements are sorted instead. */
function choosePivot([first, count]: Range, order: Comparison, swap: Swap): void {
  const middle = first + (count >> 1);
  const last = first + count - 1;
  if (order(middle, last) > 0) swap(middle, last);
  if (order(middle, first) > 0) swap(middle, first);
  else if (order(first, last) > 0) swap(first, last);
  if (count === 3) swap(first, middle);
}

/** Parts the elements around the first. Gives the runs that are still to be sorted. */
function partInTwo([first, count]: Range, order: Comparison, swap: Swap): Range[] {
  let left = first + 1;
  let right = first + count - 1;
  do {
    while (order(left, first) < 0 && left < right) left++;
    while (left < right && order(first, right) <= 0) right--;
    if (left < right) swap(left++, right--);
  } while (left < right);
  if (order(left, first) < 0) swap(left, first);
  return [
    [first, left - first],
    [left, first + count - left],
  ];
}

/** As `partInTwo`, but those that equal the first are gathered beside it, and at last moved between the two runs. */
function partInThree([first, count]: Range, order: Comparison, swap: Swap): Range[] {
  let afterEquals = first + 1;
  let left = first + 1;
  let right = first + count - 1;
  while (left <= right) {
    const ofLeft = order(left, first);
    if (ofLeft === 0) swap(left, afterEquals++);
    if (ofLeft <= 0 && left === right) break;
    if (ofLeft <= 0) left++;
    else {
      while (left < right && order(first, right) < 0) right--;
      if (left === right) break;
      const isLess = order(first, right) > 0;
      swap(left, right);
      if (isLess) [left, right] = [left + 1, right - 1];
      if (left >= right) break;
    }
  }
  if (order(left, first) <= 0) left++;
  const lesser = left - afterEquals;
  for (let at = 0; at < Math.min(afterEquals - first, lesser); at++) swap(first + at, left - 1 - at);
  return [
    [first, lesser],
    [left, first + count - left],
  ];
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
  const { qsortGathersEquals } = rules();
  const part = qsortGathersEquals ? partInThree : partInTwo;
  const ranges: Range[] = size > 0 ? [[0, total]] : [];
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [first, count] = range;
    if (count === 2 && qsortGathersEquals) {
      if (order(first, first + 1) > 0) swap(first, first + 1);
    } else if (count > 1) {
      choosePivot(range, order, swap);
      if (count !== 3) ranges.push(...part(range, order, swap));
    }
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
