/** What the commands share in reading their arguments. */
import type { CodePage } from "../../bios/codepage.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../launch/tape-player.ts";
import { DIALECT_NAMES } from "../program/dialect.ts";
import { ENCODING_TITLES, encodingNamed } from "../program/encodings.ts";
import {
  type Cpu,
  MAX_CPU,
  MAX_DELAY_DIVISOR,
  MEMORY_MODELS,
  optionsOf,
  type ProjectOptions,
} from "../program/project.ts";
import { SWITCHES_PATTERN, SWITCHES_RULE } from "../program/switches.ts";

export const STRING = { type: "string" } as const;
export const FLAG = { type: "boolean" } as const;

export function wholeNumber(option: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${option} must be a whole number from ${min} to ${max}, not "${text}"`);
}

export function codePage(text: string | undefined): CodePage | undefined {
  if (text === undefined) return undefined;
  if (text === "437" || text === "936") return text === "437" ? 437 : 936;
  throw new Error(`--code-page must be 437 or 936, not "${text}"`);
}

export function oneOf<Name extends string>(
  option: string,
  text: string | undefined,
  names: readonly Name[],
): Name | undefined {
  if (text === undefined) return undefined;
  const name = names.find((each) => each === text.toLowerCase());
  if (name) return name;
  throw new Error(`--${option} must be ${names.slice(0, -1).join(", ")} or ${names.at(-1)}, not "${text}"`);
}

function encoding(text: string | undefined): string | undefined {
  const name = text && encodingNamed(text);
  if (text === undefined || name) return name;
  throw new Error(`--encoding must be one such as ${[...ENCODING_TITLES.keys()].join(", ")}, not "${text}"`);
}

function switches(text: string | undefined): string | undefined {
  if (text === undefined || SWITCHES_PATTERN.test(text)) return text;
  throw new Error(`--switches ${SWITCHES_RULE[0]}, not "${text}"`);
}

function cpuSpeed(text: string | undefined): Cpu | undefined {
  if (text === undefined || text === "unlimited") return text;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_CPU) return Number(text);
  throw new Error(`--cpu must be "unlimited" or a whole number from 1 to ${MAX_CPU}, not "${text}"`);
}

const MAX_TIMEOUT_SECONDS = 7 * 24 * 60 * 60;

export function timeoutSeconds(text: string | undefined): number {
  if (text === undefined) return DEFAULT_TIMEOUT_SECONDS;
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new Error(`--timeout must be a number of seconds above 0, and at most ${MAX_TIMEOUT_SECONDS}, not "${text}"`);
}

/** The options of every command that compiles. */
export const PROJECT_FLAGS = {
  dialect: STRING,
  encoding: STRING,
  model: STRING,
  switches: STRING,
  cpu: STRING,
  checked: FLAG,
  "delay-divisor": STRING,
} as const;

type ProjectFlags = { [Name in keyof typeof PROJECT_FLAGS]?: Name extends "checked" ? boolean : string };

export function projectOptions(flags: ProjectFlags): ProjectOptions {
  return optionsOf({
    dialect: oneOf("dialect", flags.dialect, DIALECT_NAMES),
    encoding: encoding(flags.encoding),
    model: oneOf("model", flags.model, MEMORY_MODELS),
    switches: switches(flags.switches),
    cpu: cpuSpeed(flags.cpu),
    checked: flags.checked,
    delayDivisor: wholeNumber("delay-divisor", flags["delay-divisor"], 1, MAX_DELAY_DIVISOR),
  });
}

export function atMostOne(positionals: readonly string[]): string | undefined {
  if (positionals.length > 1) throw new Error(`unexpected argument "${positionals[1]}"; see turbo-vga --help`);
  return positionals[0];
}
