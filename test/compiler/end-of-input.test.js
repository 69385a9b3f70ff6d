// The results are those of Turbo C 2.0 and Borland C++ 3.1, which agree.
import { expect, test } from "vitest";
import { tapeOf } from "../support/machine.js";
import { printed } from "./support.js";

const CTRL_Z = 0x2c1a;

/** A tape that types the text, with Enter for a line break and Ctrl+Z for a caret. */
function typing(text) {
  const tape = tapeOf([...text].map((character) => (character === "\n" ? "Enter" : character)));
  return { ...tape, keys: tape.keys.map(([ms, code], at) => [ms, text[at] === "^" ? CTRL_Z : code]) };
}

const SCAN = 'void scan() { int n = 0, got = scanf("%d", &n); printf("%d:%d:%d ", got, n, feof(stdin) != 0); }';

test("one Ctrl+Z ends a loop of scanf", () => {
  const body = 'int n, sum = 0; while (scanf("%d", &n) != EOF) sum += n; printf("sum %d", sum);';
  expect(printed(body, "", { tape: typing("1 2 3\n^\n") })).toBe("sum 6");
});

test("the input stays at its end until it is rewound", () => {
  const body = "scan(); scan(); fflush(stdin); scan(); clearerr(stdin); scan(); rewind(stdin); scan();";
  expect(printed(body, SCAN, { tape: typing("3^\n4\n") })).toBe("1:3:1 -1:0:1 -1:0:1 -1:0:1 1:4:0 ");
});

test("the next program does not start at the end of its input", () => {
  printed("getchar();", "", { tape: typing("^\n") });
  expect(printed('printf("%d", feof(stdin));')).toBe("0");
});
