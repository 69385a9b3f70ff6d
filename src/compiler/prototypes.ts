/** How a library function is called is what its header says, whether or not the program has included that. */
import { LIBRARY, type LibraryFunction } from "../runtime/libc/index.ts";
import type { MemoryModel } from "../runtime/model.ts";
import { Reporter } from "./diagnostics.ts";
import { translationUnit } from "./parser/declarations.ts";
import { Globals, Parser } from "./parser/parser.ts";
import { preprocess } from "./preprocessor/directives.ts";
import { Files } from "./preprocessor/files.ts";
import type { FunctionType, Type } from "./types.ts";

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

function parseHeader(header: string): Map<string, FunctionType> {
  const reporter = new Reporter();
  const globals = new Globals();
  const source = { name: header, text: `#include <${header}>`, system: true };
  const tokens = preprocess(source, new Files(() => undefined), reporter);
  // Types do not keep `const`, so `const char` is read as `unsigned char`.
  const marked = tokens.map((token, at) =>
    token.text === "const" && tokens[at + 1].text === "char" ? { ...token, text: "unsigned" } : token,
  );
  translationUnit(new Parser(marked, reporter, globals, 437));
  const prototypes = new Map<string, FunctionType>();
  for (const { name, type } of globals.entities) if (type.kind === "function") prototypes.set(name, type);
  return prototypes;
}

/** The functions that a header declares. */
export function prototypesIn(header: string): ReadonlyMap<string, FunctionType> {
  const prototypes = parsedHeaders.get(header) ?? parseHeader(header);
  parsedHeaders.set(header, prototypes);
  return prototypes;
}

function isConstCharPointer(type: Type): boolean {
  return type.kind === "pointer" && type.to.kind === "integer" && type.to.size === 1 && type.to.unsigned;
}

export function libraryFunction(name: string, _model: MemoryModel): BoundFunction | undefined {
  const found = LIBRARY.get(name);
  const prototype = found && prototypesIn(found.header).get(name);
  if (!found || !prototype) return undefined;
  const types = prototype.parameters ?? [];
  const parameters = types.map((type) => ({ type, isText: !found.keepsAddresses && isConstCharPointer(type) }));
  return { ...found, parameters, variadic: prototype.variadic, returns: prototype.returns };
}
