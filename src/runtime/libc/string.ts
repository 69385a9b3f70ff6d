/** `string.h` and `mem.h`. A comparison gives the difference of the first bytes that differ. */
import { fromBytes } from "../../../bios/codepage.ts";
import { NULL } from "../layout.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import { malloc } from "./alloc.ts";
import { type Group, type Header, staticText } from "./binding.ts";
import { errorText } from "./stdio.ts";

const tokenizer = perRun(() => ({ next: NULL }));

function stringAt(address: number): string {
  return memory().string(address);
}

function block(address: number, length: number): string {
  return fromBytes(memory().read(address, length));
}

function upper(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

function compare(a: string, b: string, limit: number = Math.max(a.length, b.length)): number {
  for (let at = 0; at < Math.min(limit, Math.max(a.length, b.length)); at++) {
    const difference = (a.charCodeAt(at) || 0) - (b.charCodeAt(at) || 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function compareLetters(a: string, b: string, limit?: number): number {
  return compare(upper(a), upper(b), limit);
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
    "void *memcpy(void *, void *, size_t)": move,
    "void *memmove(void *, void *, size_t)": move,
    "void movmem(void *, void *, unsigned)": (from: number, to: number, length: number) => move(to, from, length),
    "void movedata(unsigned, unsigned, unsigned, unsigned, size_t)": (
      fromSegment: number,
      from: number,
      toSegment: number,
      to: number,
      length: number,
    ) => move(16 * toSegment + to, 16 * fromSegment + from, length),
    "void *memccpy(void *, void *, int, size_t)": (to: number, from: number, stop: number, length: number) => {
      const count = block(from, length).indexOf(character(stop)) + 1;
      move(to, from, count || length);
      return count ? to + count : NULL;
    },
    "void *memset(void *, int, size_t)": memset,
    "void setmem(void *, unsigned, int)": (address: number, length: number, byte: number) =>
      memset(address, byte, length),
    "void *memchr(void *, int, size_t)": (address: number, byte: number, length: number) =>
      found(address, block(address, length).indexOf(character(byte))),
    "int memcmp(void *, void *, size_t)": (a: number, b: number, length: number) =>
      compare(block(a, length), block(b, length)),
    "int memicmp(void *, void *, size_t)": (a: number, b: number, length: number) =>
      compareLetters(block(a, length), block(b, length)),
  },
};

const strings: Group = {
  cost: 60,
  functions: {
    "size_t strlen(const char *)": (text: string) => text.length,
    "char *strcpy(char *, const char *)": (address: number, text: string) => memory().setString(address, text),
    "char *stpcpy(char *, const char *)": (address: number, text: string) =>
      memory().setString(address, text) + text.length,
    "char *strncpy(char *, const char *, size_t)": (address: number, text: string, length: number) =>
      memory().setText(address, text.slice(0, length).padEnd(length, "\0")),
    "char *strcat(char *, const char *)": append,
    "char *strncat(char *, const char *, size_t)": (address: number, text: string, length: number) =>
      append(address, text.slice(0, length)),
    "char *strdup(const char *)": (text: string) => {
      const address = malloc(text.length + 1);
      return address === NULL ? NULL : memory().setString(address, text);
    },
    "int strcmp(const char *, const char *)": compare,
    "int strncmp(const char *, const char *, size_t)": compare,
    "int stricmp(const char *, const char *)": compareLetters,
    "int strcmpi(const char *, const char *)": compareLetters,
    "int strnicmp(const char *, const char *, size_t)": compareLetters,
    "int strncmpi(const char *, const char *, size_t)": compareLetters,
    "char *strchr(char *, int)": (address: number, byte: number) =>
      found(address, `${stringAt(address)}\0`.indexOf(character(byte))),
    "char *strrchr(char *, int)": (address: number, byte: number) =>
      found(address, `${stringAt(address)}\0`.lastIndexOf(character(byte))),
    "char *strstr(char *, const char *)": (address: number, part: string) =>
      found(address, stringAt(address).indexOf(part)),
    "char *strpbrk(char *, const char *)": (address: number, set: string) =>
      found(
        address,
        [...stringAt(address)].findIndex((each) => set.includes(each)),
      ),
    "size_t strspn(const char *, const char *)": (text: string, set: string) => span(text, set, true),
    "size_t strcspn(const char *, const char *)": (text: string, set: string) => span(text, set, false),
    "char *strtok(char *, const char *)": strtok,
    "char *strupr(char *)": rewrite(upper),
    "char *strlwr(char *)": rewrite((text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
    "char *strrev(char *)": rewrite((text) => [...text].reverse().join("")),
    "char *strset(char *, int)": (address: number, byte: number) => memset(address, byte, stringAt(address).length),
    "char *strnset(char *, int, size_t)": (address: number, byte: number, length: number) =>
      memset(address, byte, Math.min(length, stringAt(address).length)),
    "char *strerror(int)": (number: number) => staticText(`${errorText(number)}\n`),
  },
};

export const mem: Header = { groups: [blocks] };
export const string: Header = { groups: [blocks, strings] };
