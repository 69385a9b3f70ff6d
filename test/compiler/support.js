import { expect } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { compile } from "../../src/compiler/index.ts";

/** `source` is the text of T.C, or several files by name, as text or as bytes. */
export function build(source, options = {}) {
  const files = typeof source === "string" || source instanceof Uint8Array ? { "T.C": source } : source;
  const read = (name) => {
    const file = files[name.toUpperCase()];
    return typeof file === "string" ? Buffer.from(file) : file;
  };
  const names = Object.keys(files).filter((name) => /\.C(PP)?$/.test(name));
  return compile(names, { read, cpu: "unlimited", ...options });
}

export function errorsOf(source) {
  const { diagnostics } = build(source);
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ line, column, message }) => `${line}:${column} ${message.en}`);
}

export function runC(source, { tape, disk, ...options } = {}) {
  const { program, diagnostics } = build(source, options);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const result = run(program, { tape, disk });
  return { ...result, printed: Buffer.from(result.output).toString("latin1") };
}

const HEADERS = "stdio stdlib string conio dos bios alloc io fcntl dir time math graphics".split(" ");

/** A program with the usual headers, then `outside`, then `main` with this body. */
export function inMain(body, outside = "") {
  return `${HEADERS.map((name) => `#include <${name}.h>\n`).join("")}${outside}\nmain() {${body}\n}`;
}

/** What the body of `main` prints. */
export function printed(body, outside, options) {
  return runC(inMain(body, outside), options).printed;
}
