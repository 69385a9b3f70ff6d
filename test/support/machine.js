import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { keyCode, keyOfCharacter } from "../../bios/scancodes.ts";
import { run } from "../../src/cli/headless.ts";
import { blankTape } from "../../src/program/tape.ts";

/** A tape of keys by name or character, `gap` ms apart. A number is a further pause. It ends `rest` ms later. */
export function tapeOf(keys, { gap = 10, rest = 5, ...fields } = {}) {
  const tape = { ...blankTape(), ...fields };
  let ms = 0;
  for (const key of keys) {
    ms += typeof key === "number" ? key : gap;
    if (typeof key !== "number") tape.keys.push([ms, keyOfCharacter(key)?.code ?? keyCode(key)]);
  }
  return { ...tape, end: ms + rest };
}

export function typed(...lines) {
  return lines.flatMap((line) => [...line, "Enter"]);
}

/** What `main` returns when it is run as a program. */
export function resultOf(main, options) {
  let result;
  run(() => {
    result = main();
  }, options);
  return result;
}

export function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => [name, new Uint8Array(readFileSync(join(folder, name)))]);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turbo-vga-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function bytes(text) {
  return new Uint8Array(Buffer.from(text, "latin1"));
}
