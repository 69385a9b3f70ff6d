// How compile time grows with the source.
import { readFileSync } from "node:fs";
import { compile } from "../../dist/src/compiler/index.js";
import { fastest } from "./measure.js";

function build(source) {
  const bytes = Buffer.from(source, "latin1");
  const { program, diagnostics } = compile(["BENCH.C"], { read: () => bytes, cpu: "unlimited" });
  if (!program) throw new Error(diagnostics.at(-1).message.en);
  return program;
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
  return [compileTime()];
}
