#!/usr/bin/env node
import { createRequire } from "node:module";

const HELP = `Turbo VGA: a DOS PC as Turbo C 2.0 saw it.

turbo-vga [--port N] [--host [ADDRESS]] [--no-open]
  Serves the page on this computer, at port 8640.
  --host             serve other devices too, over HTTPS with a certificate made for the purpose
  --no-open          do not open a browser

turbo-vga run [PROGRAM] [options]
  Runs a program flat out, and writes screen.png, stdout.txt and <ms>.png for each of the tape's shots.
  PROGRAM            tetris2013 (the default), tetris2010, dos, one or more .C files, or a .js module
  --tape FILE        the clock, the keys and the times of the shots
  --disk DIR         the folder that is drive C: (default: an empty disk that is thrown away)
  --out DIR          where the results go (default: the current folder)
  --as-written       with every quirk of the original
  --mended           with none, whatever the tape says
  --quirk NAME       with this quirk; may be repeated
  --delay-divisor N  delay(n) lasts n / N ms
  --code-page N      437, or 936 for Chinese
  --cpu N|unlimited  a C program's speed, in steps a millisecond (default: a PC of the period)
  --checked          stop a C program that overruns an array
  --trace FILE       write every function entered and every library call, as JSON Lines

turbo-vga compare A B [--tape FILE] [--disk DIR] [--out DIR] [--mended] [--quirk NAME] [--mend NAME]
  Runs two programs on one tape, and reports the first difference in their screens or files.
  The exit status is 0 if there is none, 1 if there is, and 2 on an error.
  A game is as written unless told otherwise, and C runs at unlimited speed. Neither changes --disk.
  --mend NAME        with every quirk but this; may be repeated
  --out DIR          write a.png, b.png and difference.png there

turbo-vga draw SCENE.json [--text] [--code-page N] [--disk DIR] [--out DIR]
  Makes a list of library calls, and writes screen.png and result.json.
  --text             start on the 80x25 text screen, not in graphics

turbo-vga --help | --version`;

async function main(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === "help" || args.includes("--help") || args.includes("-h")) console.log(HELP);
  else if (command === "--version") console.log(createRequire(import.meta.url)("turbo-vga/package.json").version);
  else if (command === "run") await (await import("./run-command.ts")).runCommand(rest);
  else if (command === "compare") process.exitCode = await (await import("./compare-command.ts")).compareCommand(rest);
  else if (command === "draw") (await import("./draw-command.ts")).drawCommand(rest);
  else if (command === undefined || command.startsWith("-"))
    await (await import("./serve-command.ts")).serveCommand(args);
  else throw new Error(`there is no command "${command}"; see turbo-vga --help`);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`turbo-vga: ${(error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, " ")}`);
  // As with diff, a comparison keeps 1 for "they differ".
  process.exitCode = process.argv[2] === "compare" ? 2 : 1;
}
