/** `ctype.h`. As in Turbo C, a test gives the character's class bits, and not 1. */
import type { Header } from "./binding.ts";

const [SPACE, DIGIT, UPPER, LOWER, HEX, CONTROL, PUNCTUATION] = [1, 2, 4, 8, 16, 32, 64];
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
  return (code) => (code === -1 ? code : (code & 0xff) ^ (test(from)(code & 0xff) ? CASE_BIT : 0));
}

export const ctype: Header = {
  groups: [
    {
      cost: 6,
      functions: {
        "int isalpha(int)": test(UPPER | LOWER),
        "int isalnum(int)": test(UPPER | LOWER | DIGIT),
        "int isdigit(int)": test(DIGIT),
        "int isxdigit(int)": test(DIGIT | HEX),
        "int isupper(int)": test(UPPER),
        "int islower(int)": test(LOWER),
        "int isspace(int)": test(SPACE),
        "int ispunct(int)": test(PUNCTUATION),
        "int iscntrl(int)": test(CONTROL),
        "int isprint(int)": (code: number) => code >= 0x20 && code < 0x7f,
        "int isgraph(int)": (code: number) => code > 0x20 && code < 0x7f,
        "int isascii(unsigned)": (code: number) => code < 0x80,
        "int toascii(int)": (code: number) => code & 0x7f,
        "int toupper(int)": changeCase(LOWER),
        "int tolower(int)": changeCase(UPPER),
        "int _toupper(int)": (code: number) => code - CASE_BIT,
        "int _tolower(int)": (code: number) => code + CASE_BIT,
      },
    },
  ],
};
