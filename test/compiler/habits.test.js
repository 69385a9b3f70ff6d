// What students' programs do by habit or by mistake, and what the real compilers made of it.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runC } from "./support.js";

const FOLDER = "test/compiler/habits";
const FILES = readdirSync(FOLDER);

/** In the dialect of Turbo C 2.0 an integer that is not set is 0, as `docs/c.md` promises. */
const KNOWN_MISMATCH = "unset-locals.tc2.out";

test(`${KNOWN_MISMATCH} is a known mismatch: those locals start as 0`, () => {
  expect(runC(readFileSync(`${FOLDER}/unset-locals.c`)).printed).toBe("0 1 1\n");
});

test.each(FILES.filter((name) => name.endsWith(".out") && name !== KNOWN_MISMATCH))("%s", (output) => {
  const [name, dialect] = output.split(".");
  const source = FILES.find((each) => each === `${name}.c` || each === `${name}.cpp`);
  const { printed } = runC({ [source.toUpperCase()]: readFileSync(`${FOLDER}/${source}`) }, { dialect });
  expect(printed).toBe(readFileSync(`${FOLDER}/${output}`, "latin1"));
});
