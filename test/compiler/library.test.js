// The class library, and the C functions that came with it.
import { describe, expect, test } from "vitest";
import { blankTape } from "../../src/cli/headless.ts";
import { runC } from "./support.js";

function typed(source, text) {
  const keys = Array.from(text, (character, at) => [
    100 + 10 * at,
    character === "\n" ? 0x1c0d : character.charCodeAt(0),
  ]);
  return runC({ "T.CPP": source }, { tape: { ...blankTape(), keys } });
}

describe("at the keyboard", () => {
  test("cin has a buffer apart from stdin's, so gets does not see the end of a number's line", () => {
    const source = `#include <iostream.h>
      #include <stdio.h>
      void main() { int n; char name[9], rest[9]; cin >> n; gets(name); cin.getline(rest, 9); cout << n << name << "[" << rest << "]"; }`;
    expect(typed(source, "12 x\nAnn\n").printed).toBe("12Ann[ x]");
  });

  test("cout and printf appear in order, and put waits for the next flush", () => {
    const source = `#include <iostream.h>
      #include <stdio.h>
      void main() { cout << "a"; printf("b"); cout.put('c'); printf("d"); cout.put('e'); cin.get(); printf("f"); }`;
    expect(typed(source, "\n").printed).toBe("abdcef");
  });
});

describe("<iostream>", () => {
  const printed = (body, outside = "") =>
    runC({
      "T.CPP": `#include <iostream>\n#include <iomanip>\n#include <fstream>\nusing namespace std;\n${outside}\nint main() { ${body} }`,
    }).printed;

  test("has the standard's formats", () => {
    const body = `cout << 100.0 / 3 << " " << 1234567.891 << " " << fixed << setprecision(2) << 2.0 << " " << setprecision(0) << 2.6;
      cout << setw(3) << 'c' << left << setw(3) << 1 << "|";`;
    expect(printed(body)).toBe("33.3333 1.23457e+06 2.00 3  c1  |");
  });

  test("has the standard's states", () => {
    const body = `{ ofstream out("T.TXT"); out << "010 a b"; }
      ifstream in("T.TXT"); int n; char word[9]; in >> n; cout << n; while (in >> word) cout << word;
      cout << fstream("NONE.TXT", ios::in | ios::out).is_open();`;
    expect(printed(body)).toBe("10ab0");
  });

  test("leaves a program its own names", () => {
    expect(printed("cout << left + right();", "int left = 1; int right() { return 2; }")).toBe("3");
  });
});
