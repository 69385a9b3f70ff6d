/** `string.h` and `mem.h`. A comparison gives the difference of the first bytes that differ. */
import { fromBytes } from "../../../bios/codepage.ts";
import { upperCase } from "../../../bios/dos-names.ts";
import { NULL } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import { farmalloc, malloc } from "./alloc.ts";
import { type Group, staticText } from "./binding.ts";
import { errorText } from "./errors.ts";

const tokenizer = perRun(() => ({ next: NULL }));

function stringAt(address: number): string {
  return memory().string(address);
}

function block(address: number, length: number): string {
  return fromBytes(memory().read(address, length));
}

function compare(a: string, b: string, limit: number = Math.max(a.length, b.length)): number {
  for (let at = 0; at < Math.min(limit, Math.max(a.length, b.length)); at++) {
    const difference = (a.charCodeAt(at) || 0) - (b.charCodeAt(at) || 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function compareLetters(a: string, b: string, limit?: number): number {
  return compare(upperCase(a), upperCase(b), limit);
}

function found(address: number, index: number): number {
  return index < 0 ? NULL : address + index;
}

function character(code: number): string {
  return String.fromCharCode(code & 0xff);
}

/** How many characters at the start are in the set, or with `inside` false are not. */
function span(text: string, set: string, inside: boolean): number {
  let length = 0;
  while (length < text.length && set.includes(text[length]) === inside) length++;
  return length;
}

function rewrite(change: (text: string) => string): (address: number) => number {
  return (address) => memory().setText(address, change(stringAt(address)));
}

function append(address: number, text: string): number {
  memory().setString(address + stringAt(address).length, text);
  return address;
}

function strtok(address: number, separators: string): number {
  const state = tokenizer();
  const from = address === NULL ? state.next : address;
  const start = from + span(stringAt(from), separators, true);
  const rest = stringAt(start);
  const length = span(rest, separators, false);
  state.next = start + Math.min(length + 1, rest.length);
  if (length < rest.length) memory().write(start + length, [0]);
  return length === 0 ? NULL : start;
}

function move(to: number, from: number, length: number): number {
  runtime().spend(length >> 1);
  return memory().copy(to, from, length);
}

function memset(address: number, byte: number, length: number): number {
  runtime().spend(length >> 1);
  return memory().fill(address, byte, length);
}

const blocks: Group = {
  cost: 30,
  functions: {
    memcpy: move,
    memmove: move,
    movmem: (from: number, to: number, length: number) => move(to, from, length),
    movedata: (fromSegment: number, from: number, toSegment: number, to: number, length: number) =>
      move(16 * toSegment + to, 16 * fromSegment + from, length),
    memccpy: (to: number, from: number, stop: number, length: number) => {
      const count = block(from, length).indexOf(character(stop)) + 1;
      move(to, from, count || length);
      return count ? to + count : NULL;
    },
    memset,
    setmem: (address: number, length: number, byte: number) => memset(address, byte, length),
    memchr: (address: number, byte: number, length: number) =>
      found(address, block(address, length).indexOf(character(byte))),
    memcmp: (a: number, b: number, length: number) => compare(block(a, length), block(b, length)),
    memicmp: (a: number, b: number, length: number) => compareLetters(block(a, length), block(b, length)),
  },
};

function strpbrk(address: number, setAddress: number): number {
  const text = stringAt(address);
  const length = span(text, stringAt(setAddress), false);
  return length < text.length ? address + length : NULL;
}

const searches: Group = {
  cost: 60,
  keepsAddresses: true,
  functions: {
    strchr: (address: number, byte: number) => found(address, `${stringAt(address)}\0`.indexOf(character(byte))),
    strrchr: (address: number, byte: number) => found(address, `${stringAt(address)}\0`.lastIndexOf(character(byte))),
    strstr: (address: number, part: number) => found(address, stringAt(address).indexOf(stringAt(part))),
    strpbrk,
  },
};

function duplicate(text: string, allocate: (size: number) => number): number {
  const address = allocate(text.length + 1);
  return address === NULL ? NULL : memory().setString(address, text);
}

const strings: Group = {
  cost: 60,
  functions: {
    strlen: (text: string) => text.length,
    strcpy: (address: number, text: string) => memory().setString(address, text),
    stpcpy: (address: number, text: string) => memory().setString(address, text) + text.length,
    strncpy: (address: number, text: string, length: number) =>
      memory().setText(address, text.slice(0, length).padEnd(length, "\0")),
    strcat: append,
    strncat: (address: number, text: string, length: number) => append(address, text.slice(0, length)),
    strdup: (text: string) => duplicate(text, malloc),
    _fstrdup: (text: string) => duplicate(text, farmalloc),
    // There is only the "C" locale, which leaves a string as it is.
    strxfrm: (address: number, text: string, room: number) => {
      if (text.length < room) memory().setString(address, text);
      return text.length;
    },
    strcmp: compare,
    strncmp: compare,
    stricmp: compareLetters,
    strcmpi: compareLetters,
    strnicmp: compareLetters,
    strncmpi: compareLetters,
    strspn: (text: string, set: string) => span(text, set, true),
    strcspn: (text: string, set: string) => span(text, set, false),
    strtok,
    strupr: rewrite(upperCase),
    strlwr: rewrite((text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
    strrev: rewrite((text) => [...text].reverse().join("")),
    strset: (address: number, byte: number) => memset(address, byte, stringAt(address).length),
    strnset: (address: number, byte: number, length: number) =>
      memset(address, byte, Math.min(length, stringAt(address).length)),
    strerror: (number: number) => staticText(`${errorText(number)}\n`),
  },
};

export const MEM: readonly Group[] = [blocks];
export const STRING: readonly Group[] = [strings, searches];
