// Every message of a check is said of some program, at the place and in the words of `messages.txt`.
import { expect, test } from "vitest";
import { REFUSALS, WARNINGS } from "../../../src/compiler/check/messages.ts";
import { REFUSED, WARNED } from "./message-cases.js";
import { checked } from "./support.js";

test("every message has a program that brings it about", () => {
  expect(Object.keys(REFUSED).sort()).toEqual(Object.keys(REFUSALS).sort());
  expect(Object.keys(WARNED).sort()).toEqual(Object.keys(WARNINGS).sort());
});

test("each program gets its message, in both languages", async () => {
  const rows = Object.entries({ ...REFUSED, ...WARNED }).map(([key, [source, options]]) => {
    const { builds, diagnostics, program } = checked(source, options);
    const found = diagnostics.find(({ code }) => code === key.split("/")[0]);
    expect.soft(found?.severity, key).toBe(key in REFUSED ? "refusal" : "warning");
    expect.soft(builds, key).toBe(key in WARNED);
    expect.soft(program !== undefined, `${key} runs here`).toBe(key !== "reportedHere");
    return `${key} ${found?.line}:${found?.column}\n  ${found?.message.en}\n  ${found?.message.zh}\n`;
  });
  await expect(rows.join("")).toMatchFileSnapshot("messages.txt");
});
