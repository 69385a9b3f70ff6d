import { parseArgs } from "node:util";
import { parseTape } from "../program/tape-file.ts";
import { encodePng } from "../worker/png.ts";
import { folderDisk, readInput, writeOutput } from "./files.ts";
import { type Frame, run } from "./headless.ts";
import { loadProgram } from "./load-program.ts";
import { codePage, FLAG, STRING, wholeNumber } from "./options.ts";

const OPTIONS = {
  "as-written": FLAG,
  mended: FLAG,
  quirk: { ...STRING, multiple: true },
  tape: STRING,
  disk: STRING,
  out: STRING,
  "delay-divisor": STRING,
  "code-page": STRING,
  cpu: STRING,
  checked: FLAG,
  trace: STRING,
} as const;

export async function runCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const tape = values.tape === undefined ? undefined : readInput(values.tape, parseTape);
  const names = positionals.length > 0 ? positionals : [tape?.program ?? "tetris2013"];
  const loading = { cpu: values.cpu ?? tape?.cpu, checked: values.checked };
  const trace = values.trace === undefined ? undefined : new (await import("./trace-file.ts")).TraceFile(values.trace);
  const program = trace
    ? await (await import("./load-traced.ts")).loadTraced(names, { ...loading, probe: trace.tracer })
    : await loadProgram(names, loading);
  // The calls before a fault are the ones most wanted.
  process.once("exit", () => trace?.close());
  const suggested = typeof program === "object" && "suggestedDelayDivisor" in program && program.suggestedDelayDivisor;
  if (suggested && values["delay-divisor"] === undefined && tape?.delayDivisor === undefined) {
    console.error(`This program's delays are huge. If it is too slow, try --delay-divisor ${suggested}.`);
  }
  const out = values.out ?? ".";
  const save = (name: string, frame: Frame, text: string[]): void => {
    writeOutput(out, `${name}.png`, encodePng(frame));
    if (text.length > 0) writeOutput(out, `${name}.txt`, `${text.join("\n")}\n`);
  };
  const { frame, text, output } = run(program, {
    tape,
    quirks: values["as-written"] ? "all" : (values.quirk ?? (values.mended ? [] : undefined)),
    delayDivisor: wholeNumber("delay-divisor", values["delay-divisor"], 1, 0xffff),
    codePage: codePage(values["code-page"]),
    disk: values.disk === undefined ? undefined : folderDisk(values.disk),
    onStart: (machine) => trace?.follow(machine),
    onShot: (ms, shot, rows) => save(String(ms), shot, rows),
  });
  save("screen", frame, text);
  writeOutput(out, "stdout.txt", output);
}
