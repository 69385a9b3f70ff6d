/** From what a command's arguments name to a program. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { isSource, optionsOf, type ProjectOptions } from "../program/project.ts";
import { buildAloud, filesBeside } from "./c-program.ts";
import { atMostOne } from "./options.ts";

export interface LoadOptions extends ProjectOptions {
  probe?: Probe;
}

async function loadModule(path: string): Promise<Program> {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file`);
  const { default: exported } = await import(pathToFileURL(path).href);
  if (typeof exported === "function") return { main: exported };
  if (typeof exported?.main === "function") return exported;
  throw new Error(`${path}: the default export must be a main function or a Program`);
}

/** The arguments name source files, a module whose default export is a program, or else a built-in program. */
export async function loadProgram(names: readonly string[], options: LoadOptions = {}): Promise<string | Program> {
  if (names.length > 0 && names.every(isSource)) {
    const project = { sources: names.map((name) => basename(name)), ...optionsOf(options) };
    return buildAloud(names[0], project, filesBeside(names), options.probe);
  }
  const name = atMostOne(names) ?? "";
  return /\.m?js$/i.test(name) ? loadModule(name) : name.toLowerCase();
}
