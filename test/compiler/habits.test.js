// What students' programs do by habit or by mistake, and what the real compilers made of it.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runC } from "./support.js";

const FOLDER = "test/compiler/habits";
const FILES = readdirSync(FOLDER);

test.each(FILES.filter((name) => name.endsWith(".out")))("%s", (output) => {
  const [name, dialect] = output.split(".");
  const source = FILES.find((each) => each === `${name}.c` || each === `${name}.cpp`);
  const { printed } = runC({ [source.toUpperCase()]: readFileSync(`${FOLDER}/${source}`) }, { dialect });
  expect(printed).toBe(readFileSync(`${FOLDER}/${output}`, "latin1"));
});
