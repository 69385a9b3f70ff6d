// What a local holds before it is set goes by its declaration alone. The captures are in habits/.
import { expect, test } from "vitest";
import { inMain, printed, runC } from "./support.js";

test.each(["tc2", "tc3", "bc31"])("in %s, what later lines do with a local makes no difference", (dialect) => {
  const counted = 'int count; count++; printf("%d", count);';
  const outputs = [counted, `${counted} count = 0;`, `${counted} scanf("", &count);`];
  expect(outputs.map((body) => printed(body, "", { dialect }))).toEqual(["673", "673", "673"]);
});

test("integers differ from each other, a char is a control code, and a real is 0", () => {
  expect(printed('int a; char c; long b; float f; printf("%d %d %ld %.0f", a, c, b, f);')).toBe("672 15 712 0");
});

test("a pointer, near or far, leads to free memory of its own", () => {
  const body = 'char *a, *b; char far *c; strcpy(a, "one"); strcpy(b, "two"); *c = 3; printf("%s %s %d", a, b, *c);';
  expect(runC(inMain(body)).text.slice(0, 2)).toEqual(["one two 3", ""]);
});

test("in checked mode the first use of a pointer that is not set stops the program", () => {
  expect(() => runC(inMain("char *a; *a = 1;"), { checked: true })).toThrow(/null pointer/i);
});
