/** `getenv`, `putenv` and `setlocale`. The environment starts empty, and holds the program's own strings, not copies of them. */
import { NULL } from "../layout.ts";
import { memory, perRun } from "../runtime.ts";
import { type Group, staticText } from "./binding.ts";

/** The address of each variable's value, by its name. */
const variables = perRun(() => new Map<string, number>());

/** Takes "NAME=value". */
function putenv(address: number): number {
  const [name, value] = memory().string(address).split("=");
  if (value !== undefined) variables().set(name, address + name.length + 1);
  return 0;
}

function getenv(address: number): number {
  return variables().get(memory().string(address)) ?? NULL;
}

export const ENVIRONMENT: Group = { cost: 100, keepsAddresses: true, functions: { getenv, putenv } };

/** A null name only asks, and an empty one asks for the country's own, which is "C" too. */
function setlocale(_category: number, address: number): number {
  const name = address === NULL ? "" : memory().string(address);
  return name === "" || name === "C" ? staticText("C") : NULL;
}

export const LOCALE: Group = { cost: 100, keepsAddresses: true, functions: { setlocale } };
