// Compiled C against gcc -O0, and how compile time grows with the source.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../../dist/src/cli/headless.js";
import { compile } from "../../dist/src/compiler/index.js";
import { fastest } from "./measure.js";

/** Each prints the same with 16-bit and with 32-bit ints. */
const PROGRAMS = {
  Sieve: `#include <stdio.h>
char flags[8191];
int main(void) {
  int round, i, k, prime, count = 0;
  for (round = 0; round < 4000; round++) {
    count = 0;
    for (i = 0; i <= 8190; i++) flags[i] = 1;
    for (i = 0; i <= 8190; i++)
      if (flags[i]) {
        prime = i + i + 3;
        for (k = i + prime; k <= 8190; k += prime) flags[k] = 0;
        count++;
      }
  }
  printf("%d\\n", count);
  return 0;
}`,
  "Bubble sort": `#include <stdio.h>
#define N 4000
int main(void) {
  int a[N], round, i, j, t;
  long seed = 1, sum = 0;
  for (round = 0; round < 8; round++) {
    for (i = 0; i < N; i++) a[i] = (int)(seed = (seed * 1103 + 12345) % 32749);
    for (i = 0; i < N - 1; i++)
      for (j = 0; j < N - 1 - i; j++)
        if (a[j] > a[j + 1]) { t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; }
    sum += a[N / 2];
  }
  printf("%ld\\n", sum);
  return 0;
}`,
};

function build(source) {
  const bytes = Buffer.from(source, "latin1");
  const { program, diagnostics } = compile(["BENCH.C"], { read: () => bytes, cpu: "unlimited" });
  if (!program) throw new Error(diagnostics.at(-1).message.en);
  return program;
}

/** Our time takes in compiling and starting the machine; gcc's only the run. */
function againstGcc(name, source, folder) {
  const [figure, target] = [`${name} at \`--cpu unlimited\`, against \`gcc -O0\``, "at most 3×"];
  const [file, binary] = [join(folder, "bench.c"), join(folder, "bench")];
  writeFileSync(file, source);
  try {
    execFileSync("gcc", ["-O0", "-o", binary, file]);
  } catch (error) {
    return { figure, measured: `not measured: ${error.message.split("\n")[0]}`, target, ok: false };
  }
  const outputs = new Set();
  const [ours, native] = fastest(
    [
      () => outputs.add(String(Buffer.from(run(build(source)).output))),
      () => outputs.add(String(execFileSync(binary))),
    ],
    3,
  );
  if (outputs.size !== 1) throw new Error(`${name}: the two programs printed ${[...outputs].join(" and ")}`);
  const measured = `${(ours / native).toFixed(2)}× (${ours.toFixed(0)} ms against ${native.toFixed(0)} ms)`;
  return { figure, measured, target, ok: ours <= 3 * native };
}

/** So many copies of the source in one file, each with its own names for what lies at file scope. */
function copies(source, count) {
  const code = source.replace(/\/\*[\s\S]*?\*\//g, "");
  const topLevel = code.replace(/^#.*/gm, "").replace(/^\{[\s\S]*?^\}/gm, "");
  const declared = topLevel.replace(/\(.*\)|"[^"]*"/g, "").match(/\b[A-Za-z_]\w*/g);
  const kept = /^(void|char|int|long|unsigned|static|const|struct|enum|typedef|FILE)$/;
  const macros = new Set([...code.matchAll(/^#define (\w+)/gm)].map(([, name]) => name));
  const names = new Set(declared.filter((name) => !kept.test(name) && !macros.has(name)));
  const inHeaders = (name) => /^[A-Z_]+$/.test(name) && !new RegExp(`enum[^}]*\\b${name}\\b`).test(code);
  const renamed = (n) =>
    source.replace(/(?<![<\w%\\])[A-Za-z_]\w*/g, (name) =>
      names.has(name) && !inHeaders(name) ? `${name}_${n}` : name,
    );
  return [source, ...Array.from({ length: count - 1 }, (_, n) => renamed(n))].join("\n");
}

function compileTime() {
  const source = readFileSync("src/samples/TETRIS.C", "latin1");
  const sources = [1, 2, 10].map((count) => copies(source, count));
  const [one, two, ten] = fastest(sources.map((each) => () => build(each)));
  return {
    figure: "Compiling ten times `TETRIS.C`, against once",
    measured: `${(ten / one).toFixed(1)}× (${one.toFixed(0)} ms once, ${two.toFixed(0)} ms twice, ${ten.toFixed(0)} ms ten times)`,
    target: "linear: at most 12×",
    ok: ten <= 12 * one,
  };
}

export async function benchCompiler() {
  const folder = mkdtempSync(join(tmpdir(), "turbo-vga-"));
  try {
    return [...Object.entries(PROGRAMS).map(([name, source]) => againstGcc(name, source, folder)), compileTime()];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
