import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Program } from "../games/program.ts";

/** What a command's argument names: a built-in program, or a module whose default export is a program. */
export async function loadProgram(name: string): Promise<string | Program> {
  if (!/\.m?js$/i.test(name)) return name.toLowerCase();
  if (!existsSync(name)) throw new Error(`${name}: there is no such file`);
  const { default: exported } = await import(pathToFileURL(name).href);
  if (typeof exported === "function") return { main: exported };
  if (typeof exported?.main === "function") return exported;
  throw new Error(`${name}: the default export must be a main function or a Program`);
}
