import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Probe } from "../program/probe.ts";
import { isCProgram, type Program } from "../program/program.ts";
import { atMostOne } from "./options.ts";

/** How a C program is to be compiled. */
export interface LoadOptions {
  /** As it was typed, or as a tape has it. */
  cpu?: string | number;
  checked?: boolean;
  probe?: Probe;
}

/** What a command's arguments name: a built-in program, C files, or a module whose default export is a program. */
export async function loadProgram(names: readonly string[], options: LoadOptions = {}): Promise<string | Program> {
  if (names.length > 0 && names.every(isCProgram)) return (await import("./c-program.ts")).compileFiles(names, options);
  const name = atMostOne(names) ?? "";
  if (!/\.m?js$/i.test(name)) return name.toLowerCase();
  if (!existsSync(name)) throw new Error(`${name}: there is no such file`);
  const { default: exported } = await import(pathToFileURL(name).href);
  if (typeof exported === "function") return { main: exported };
  if (typeof exported?.main === "function") return exported;
  throw new Error(`${name}: the default export must be a main function or a Program`);
}
