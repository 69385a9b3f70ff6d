/** The manual of the C library: the one table behind the editor's help and completion, and `docs/functions.md`. */
import type { Pair } from "../../program/language.ts";
import { ALIASES } from "../../runtime/libc/aliases.ts";
import { allDeclarations, type Declaration } from "../prototype-texts.ts";
import { CONIO } from "./conio.ts";
import { exampleProgram } from "./examples.ts";
import { FILES } from "./files.ts";
import { GRAPHICS_DRAWING } from "./graphics-drawing.ts";
import { GRAPHICS_MODES } from "./graphics-modes.ts";
import { GRAPHICS_STYLES } from "./graphics-styles.ts";
import { MACHINE } from "./machine.ts";
import { STANDARD } from "./standard.ts";
import type { Constants, Topic } from "./topic.ts";

export type { Constants };

export interface Parameter {
  name: string;
  /** Where it stands in the prototype. */
  from: number;
  to: number;
  fits?: Constants;
}

export interface Entry extends Declaration {
  name: string;
  parameters: Parameter[];
  /** The rarer functions have only their prototypes. */
  about?: Pair;
  /** A whole program. */
  example?: string;
}

const TOPICS: readonly Topic[] = [
  ...GRAPHICS_MODES,
  ...GRAPHICS_STYLES,
  ...GRAPHICS_DRAWING,
  ...CONIO,
  ...FILES,
  ...STANDARD,
  ...MACHINE,
];

/** Cuts the list after the function's name at its commas, leaving those of a parameter that is itself a function. */
function parametersOf(name: string, prototype: string, topic: Topic | undefined): Parameter[] {
  const start = prototype.indexOf(`${name}(`) + name.length + 1;
  const pieces = prototype.slice(start).matchAll(/(?:[^(),]|\([^()]*\))+|\).*/g);
  const parameters: Parameter[] = [];
  for (const { 0: piece, index } of pieces) {
    if (piece.startsWith(")") || piece === "void") break;
    const to = start + index + piece.length;
    const [, pointerName, plainName] = /\(\*(\w+)\)|(\w+|\.\.\.)$/.exec(piece) ?? [];
    const own = pointerName ?? plainName ?? "";
    parameters.push({ name: own, from: to - piece.trim().length, to, fits: topic?.fits?.[own] });
  }
  return parameters;
}

function entryFor(name: string, declaration: Declaration): Entry {
  const described = ALIASES.find((alias) => alias.name === name)?.original ?? name;
  const topic = TOPICS.find(({ functions }) => Object.hasOwn(functions, described));
  return {
    ...declaration,
    name,
    parameters: parametersOf(name, declaration.prototype, topic),
    about: topic?.functions[described],
    example: topic && exampleProgram(topic),
  };
}

export const MANUAL: ReadonlyMap<string, Entry> = new Map(
  Array.from(allDeclarations(), ([name, declaration]) => [name, entryFor(name, declaration)]),
);

/** Every constant that some parameter takes, with the set that it belongs to. */
export const CONSTANTS: ReadonlyMap<string, Constants> = new Map(
  TOPICS.flatMap(({ fits = {} }) => Object.values(fits))
    .sort((a, b) => a.names.length - b.names.length)
    .flatMap((set) => set.names.map((name): [string, Constants] => [name, set])),
);

/** The names that the topics describe, for the test that each is in a header. */
export const DESCRIBED: readonly string[] = TOPICS.flatMap(({ functions }) => Object.keys(functions));
