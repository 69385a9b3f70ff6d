// Every message of the compiler is said of some program, at the place and in the words of `messages.txt`.
import { expect, test } from "vitest";
import * as refusals from "../../src/compiler/assembly/refusals.ts";
import { MESSAGES } from "../../src/compiler/messages/index.ts";
import { IN_ASSEMBLY, IN_C, IN_CPP } from "./message-cases.js";
import { build } from "./support.js";

const WORDS = {
  ...MESSAGES,
  ...Object.fromEntries(Object.entries(refusals).filter(([, pair]) => Array.isArray(pair))),
};

const CASES = [
  ...Object.entries(IN_C),
  ...Object.entries(IN_CPP).map(([key, source]) => [key, { "T.CPP": source }]),
  ...Object.entries(IN_ASSEMBLY).map(([key, instruction]) => [key, `main(n) {\nasm ${instruction}\n}`]),
];

/** Whether a text is this message, with any details. */
function says(text, message) {
  const pattern = message.replace(/[\\^$.*+?()[\]|]|\{(?!\d)|(?<!\d)\}/g, "\\$&").replace(/\{\d\}/g, "(?!\\{\\d\\}).+");
  return new RegExp(`^${pattern}$`).test(text);
}

test("every message has a program that brings it about", () => {
  expect(CASES.map(([key]) => key).sort()).toEqual(Object.keys(WORDS).sort());
});

test("each program gets its message, in both languages", async () => {
  const rows = CASES.map(([key, source]) => {
    const [en, zh] = WORDS[key];
    const { diagnostics } = build(source);
    const found = diagnostics.find(({ message }) => says(message.en, en) && says(message.zh, zh));
    expect.soft(found, `${key}, where it says ${diagnostics.map(({ message }) => message.en)}`).toBeDefined();
    return `${key} ${found?.line}:${found?.column} ${found?.severity}: ${found?.message.en}\n`;
  });
  await expect(rows.join("")).toMatchFileSnapshot("messages.txt");
}, 30_000);
