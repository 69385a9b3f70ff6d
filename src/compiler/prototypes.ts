/** How a library function is called is what its header says, whether or not the program has included that. */
import { DEFAULT_DIALECT, DIALECTS } from "../program/dialect.ts";
import { NO_SWITCHES } from "../program/switches.ts";
import { LIBRARY, type LibraryFunction } from "../runtime/libc/index.ts";
import { type MemoryModel, MODELS } from "../runtime/model.ts";
import { Reporter } from "./diagnostics.ts";
import { translationUnit } from "./parser/declarations.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files } from "./preprocessor/files.ts";
import { Unit } from "./symbols/context.ts";
import { Globals } from "./symbols/globals.ts";
import { CHAR, type FunctionType, sameType, type Type } from "./types.ts";

export interface BoundParameter {
  type: Type;
  /** Whether the library takes the string that it points to. */
  isText: boolean;
}

export interface BoundFunction extends LibraryFunction {
  parameters: BoundParameter[];
  variadic: boolean;
  returns: Type;
}

const parsedHeaders = new Map<string, Map<string, FunctionType>>();

function parseHeader(header: string, model: MemoryModel): Map<string, FunctionType> {
  const settings = {
    isCpp: false,
    rules: DIALECTS[DEFAULT_DIALECT],
    model,
    switches: NO_SWITCHES,
    reporter: new Reporter(),
  };
  const globals = new Globals();
  const source = { name: header, text: `#include <${header}>`, system: true };
  translationUnit(new Unit(preprocess(source, new Files(() => undefined), settings), settings, globals));
  const prototypes = new Map<string, FunctionType>();
  for (const { name, type } of globals.entities) if (type.kind === "function") prototypes.set(name, type);
  return prototypes;
}

/** The functions that a header declares. */
export function prototypesIn(header: string, model: MemoryModel = MODELS.small): ReadonlyMap<string, FunctionType> {
  const key = `${model.name} ${header}`;
  const prototypes = parsedHeaders.get(key) ?? parseHeader(header, model);
  parsedHeaders.set(key, prototypes);
  return prototypes;
}

function isConstCharPointer(type: Type): boolean {
  return type.kind === "pointer" && type.to.isConst === true && sameType(type.to, CHAR);
}

export function libraryFunction(name: string, model: MemoryModel): BoundFunction | undefined {
  const found = LIBRARY.get(name);
  const prototype = found && prototypesIn(found.header, model).get(name);
  if (!found || !prototype) return undefined;
  const types = prototype.parameters ?? [];
  const parameters = types.map((type) => ({ type, isText: !found.keepsAddresses && isConstCharPointer(type) }));
  return { ...found, parameters, variadic: prototype.variadic, returns: prototype.returns };
}
