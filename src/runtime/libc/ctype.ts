/** `ctype.h`. As in Turbo C, a test gives the character's class bits, and not 1. */
import { EOF } from "../../turboc/stdio.ts";
import type { Group } from "./binding.ts";

const SPACE = 1;
const DIGIT = 2;
const UPPER = 4;
const LOWER = 8;
const HEX = 16;
const CONTROL = 32;
const PUNCTUATION = 64;
const CLASSES: readonly (readonly [number, RegExp])[] = [
  [SPACE, /[ \t-\r]/],
  [DIGIT, /\d/],
  [UPPER, /[A-Z]/],
  [LOWER, /[a-z]/],
  [HEX, /[a-f]/i],
  [CONTROL, /[^ -~]/],
  [PUNCTUATION, /[!-/:-@[-`{-~]/],
];
const CASE_BIT = 0x20;

const TABLE = Uint8Array.from({ length: 128 }, (_, code) =>
  CLASSES.reduce((bits, [bit, pattern]) => (pattern.test(String.fromCharCode(code)) ? bits | bit : bits), 0),
);

function test(bits: number): (code: number) => number {
  return (code) => (TABLE[code] ?? 0) & bits;
}

function changeCase(from: number): (code: number) => number {
  return (code) => {
    if (code === EOF) return code;
    const byte = code & 0xff;
    return test(from)(byte) ? byte ^ CASE_BIT : byte;
  };
}

export const CTYPE: readonly Group[] = [
  {
    cost: 6,
    functions: {
      isalpha: test(UPPER | LOWER),
      isalnum: test(UPPER | LOWER | DIGIT),
      isdigit: test(DIGIT),
      isxdigit: test(DIGIT | HEX),
      isupper: test(UPPER),
      islower: test(LOWER),
      isspace: test(SPACE),
      ispunct: test(PUNCTUATION),
      iscntrl: test(CONTROL),
      isprint: (code: number) => code >= 0x20 && code < 0x7f,
      isgraph: (code: number) => code > 0x20 && code < 0x7f,
      isascii: (code: number) => code >= 0 && code < 0x80,
      toascii: (code: number) => code & 0x7f,
      toupper: changeCase(LOWER),
      tolower: changeCase(UPPER),
      _toupper: (code: number) => code - CASE_BIT,
      _tolower: (code: number) => code + CASE_BIT,
    },
  },
];
