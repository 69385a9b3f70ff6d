import { expect, test } from "vitest";
import { functionAround, listingOutline } from "../../src/page/debugger/listing-outline.ts";

test("a function of C is found by its tokens, however it is laid out", () => {
  const lines = [
    "/* not(a function)",
    "} */",
    "int twice(int n);",
    "  static int",
    "  twice(n) int n;",
    "  {",
    '    puts("} f(");',
    "    if (n) {",
    "}",
    "    return add(n, n); }",
    "#define OPEN {",
    "Box::Box() : side(1) {}",
  ];
  const outline = listingOutline("A.CPP", lines.join("\n"));
  expect(outline.definitions).toEqual([
    { name: "twice", first: 5, last: 10 },
    { name: "Box", first: 12, last: 12 },
  ]);
  expect([2, 7, 8, 10].map((line) => outline.calls.get(line))).toEqual([undefined, ["puts"], [], ["add"]]);
  expect([3, 9].map((line) => functionAround(outline, line)?.name)).toEqual([undefined, "twice"]);
});

test("a comment that is left open hides the rest, and a file that changes is read again", () => {
  expect(listingOutline("A.C", "f() {}\n/* g() {}").definitions).toMatchObject([{ name: "f" }]);
  expect(listingOutline("A.C", "h() {}").definitions).toMatchObject([{ name: "h" }]);
});
