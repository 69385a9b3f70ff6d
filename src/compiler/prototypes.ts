/** How a library function is called is what its header says, whether or not the program has included that. */
import { DEFAULT_DIALECT, DIALECTS } from "../program/dialect.ts";
import { NO_SWITCHES } from "../program/switches.ts";
import { LIBRARY } from "../runtime/libc/index.ts";
import { type MemoryModel, MODELS } from "../runtime/model.ts";
import { Reporter } from "./diagnostics.ts";
import { translationUnit } from "./parser/declarations.ts";
import type { LibraryParameter, LibrarySignature } from "./passes/context.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files } from "./preprocessor/files.ts";
import { Recordings } from "./preprocessor/recordings.ts";
import { Unit } from "./symbols/context.ts";
import { Globals } from "./symbols/globals.ts";
import { valueTypeOf } from "./translation/values.ts";
import { CHAR, type FunctionType, type PointerType, sameType, type Type } from "./types.ts";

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
  const { tokens } = preprocess(source, new Files({ read: () => undefined }), new Recordings(), settings);
  translationUnit(new Unit(tokens, settings, globals));
  const prototypes = new Map<string, FunctionType>();
  for (const { name, type } of globals.entities.early) if (type.kind === "function") prototypes.set(name, type);
  return prototypes;
}

/** The functions that a header declares. */
export function prototypesIn(header: string, model: MemoryModel = MODELS.small): ReadonlyMap<string, FunctionType> {
  const key = `${model.name} ${header}`;
  const prototypes = parsedHeaders.get(key) ?? parseHeader(header, model);
  parsedHeaders.set(key, prototypes);
  return prototypes;
}

function isDataPointer(type: Type): type is PointerType {
  return type.kind === "pointer" && type.to.kind !== "function";
}

function arrivalOf(type: Type, keepsAddresses: boolean): LibraryParameter["arrivesAs"] {
  if (!isDataPointer(type)) return "number";
  return !keepsAddresses && type.to.isConst && sameType(type.to, CHAR) ? "text" : "address";
}

export function librarySignature(name: string, model: MemoryModel = MODELS.small): LibrarySignature | undefined {
  const found = LIBRARY.get(name);
  const prototype = found && prototypesIn(found.header, model).get(name);
  if (!found || !prototype) return undefined;
  const { parameters = [], variadic, returns } = prototype;
  return {
    parameters: parameters.map((type) => ({
      type: valueTypeOf(type),
      arrivesAs: arrivalOf(type, found.keepsAddresses),
    })),
    isVariadic: variadic,
    returns: valueTypeOf(returns),
    returnsAddress: isDataPointer(returns),
    cost: found.cost,
    returnsTwice: name === "setjmp",
  };
}
