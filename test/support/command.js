import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { vi } from "vitest";
import { carryOut } from "../../src/cli/commands.ts";
import { scratchFolder } from "./machine.js";

/** Runs the command in this process, as if in the folder `cwd`. */
async function runIn(cwd, args) {
  const printed = { stdout: "", stderr: "" };
  const collect = (method, stream) =>
    vi.spyOn(console, method).mockImplementation((line) => {
      printed[stream] += `${line}\n`;
    });
  const spies = [collect("log", "stdout"), collect("error", "stderr")];
  const home = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await carryOut(args), ...printed };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

/** A folder that holds these files until the test ends, and the command to run in it. */
export function inScratch(files = {}) {
  const cwd = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), contents);
  }
  return {
    cwd,
    turbo: (...args) => runIn(cwd, args),
    read: (name) => readFileSync(join(cwd, name)),
    list: (name) =>
      readdirSync(join(cwd, name))
        .filter((each) => each !== ".turbo-vga-results")
        .sort(),
  };
}

/** Files by their paths, from texts or bytes. */
export function heapOf(files) {
  return new Map(Object.entries(files).map(([path, contents]) => [path, new Uint8Array(Buffer.from(contents))]));
}
