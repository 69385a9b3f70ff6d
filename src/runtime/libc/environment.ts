/** `getenv` and `putenv`. The environment starts empty, and holds the program's own strings, not copies of them. */
import { NULL } from "../layout.ts";
import { memory, perRun } from "../runtime.ts";
import type { Group } from "./binding.ts";

/** The address of each variable's value, by its name. */
const variables = perRun(() => new Map<string, number>());

/** "NAME=value" sets a variable, and "NAME=" removes it. */
function putenv(address: number): number {
  const [name, value] = memory().string(address).split("=");
  if (value) variables().set(name, address + name.length + 1);
  else variables().delete(name);
  return 0;
}

function getenv(address: number): number {
  return variables().get(memory().string(address)) ?? NULL;
}

export const ENVIRONMENT: Group = { cost: 100, keepsAddresses: true, functions: { getenv, putenv } };
