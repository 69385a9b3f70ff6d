/** Makes an object file of a source file that has been read and checked. Nothing of the front end is left in it. */
import { writeScalar } from "../../runtime/scalars.ts";
import type { Contents, FunctionCode, Global, Local, Relocation, Variable } from "../form/code.ts";
import type { ObjectFile, StaticWork, Target } from "../form/object-file.ts";
import type { Unit } from "../symbols/context.ts";
import type { ScheduledWork } from "../symbols/globals.ts";
import type { Entity, FunctionDefinition, Statement } from "../tree/ast.ts";
import { bitsOf, isScalar, sizeOf } from "../types.ts";
import { layOut } from "./locals.ts";
import { BodyTranslator } from "./statements.ts";
import { ValueTranslator, valueTypeOf } from "./values.ts";

type Unfinished<Data> = { -readonly [Key in keyof Data]: Data[Key] };

export interface Translation {
  readonly object: ObjectFile;
  /** What each of the file's variables and functions has become, for a debugger. */
  readonly variables: ReadonlyMap<Entity, Variable>;
}

/** The symbol of something that is only declared, as every one is at first. */
export function declaredSymbol(entity: Entity): Global {
  const { name, key, token: at, firstUse, addressTaken, isOptional, distance = "near" } = entity;
  if (entity.type.kind === "function") {
    return { kind: "function", name, key, at, firstUse, addressTaken, isOptional, references: [], code: undefined };
  }
  const isFar = distance !== "near";
  return {
    kind: "data",
    name,
    key,
    at,
    firstUse,
    addressTaken,
    isOptional,
    references: [],
    isFar,
    contents: undefined,
  };
}

function hasAssembly(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case "block":
      return statement.body.some(hasAssembly);
    case "if":
      return hasAssembly(statement.yes) || hasAssembly(statement.no);
    case "loop":
    case "switch":
      return hasAssembly(statement.body);
    default:
      return statement?.kind === "asm";
  }
}

class FileTranslator {
  readonly variables = new Map<Entity, Variable>();
  readonly #unit: Unit;
  readonly #target: Target;
  readonly #values: ValueTranslator;

  constructor(unit: Unit, target: Target) {
    const variableOf = (entity: Entity): Variable => this.variables.get(entity) ?? declaredSymbol(entity);
    this.#unit = unit;
    this.#target = target;
    this.#values = new ValueTranslator(variableOf, target.isChecked);
  }

  /** A function that is only declared is no concern of the linker's. A variable's first mention decides its place. */
  declare(entities: readonly Entity[]): Global[] {
    const needed = entities.filter(({ type, defined, firstUse }) => type.kind !== "function" || defined || firstUse);
    return needed.map((entity) => {
      const symbol = declaredSymbol(entity);
      this.variables.set(entity, symbol);
      return symbol;
    });
  }

  /** To be called once all are declared, since they refer to each other. */
  define(entity: Entity, symbol: Unfinished<Global>): void {
    symbol.references = this.symbolsOf(entity.references);
    if (symbol.kind === "data") symbol.contents = this.#contents(entity);
    else if (entity.definition) symbol.code = this.#function(entity, entity.definition);
  }

  symbolsOf(entities: Iterable<Entity> = []): Global[] {
    const symbols: Global[] = [];
    for (const entity of entities) {
      const variable = this.variables.get(entity);
      if (variable && variable.kind !== "local") symbols.push(variable);
    }
    return symbols;
  }

  staticWork({ owner, isFromLibrary, before, after }: ScheduledWork): StaticWork {
    const body = new BodyTranslator(this.#values, this.#target.model, true);
    return {
      owner: owner && this.symbolsOf([owner]).at(0),
      isFromLibrary,
      before: before.flatMap((statement) => body.block(statement)),
      after: after.flatMap((statement) => body.block(statement)),
    };
  }

  #contents({ type, origin, initial, bytes: text }: Entity): Contents {
    const size = sizeOf(type);
    const relocations: Relocation[] = [];
    let bytes = text ?? (initial && []);
    if (initial?.length) {
      const view = new DataView(new ArrayBuffer(size));
      for (const { offset, bits, value } of initial) {
        if (value.kind === "number" && !bits && isScalar(value.type)) {
          writeScalar(view, offset, bitsOf(value.type), value.value);
        } else relocations.push({ offset, bits, value: this.#values.value(value) });
      }
      bytes = Array.from(new Uint8Array(view.buffer));
    }
    const sort = text ? "string" : (origin ?? "compiler's");
    return {
      size,
      isArray: type.kind === "array",
      sort,
      isOnlyDefinition: this.#unit.settings.isCpp,
      bytes,
      relocations,
    };
  }

  #function(entity: Entity, definition: FunctionDefinition): FunctionCode {
    const { name, token, hidden } = entity;
    const { type, passed, body } = definition;
    const traits = { isHidden: hidden === true, hasAssembly: hasAssembly(body) };
    const { locals, frameSize } = layOut(definition, traits, this.#target);
    for (const [variable, local] of locals) this.variables.set(variable, local);
    const localsOf = (entities: readonly Entity[]): Local[] => entities.flatMap((each) => locals.get(each) ?? []);
    const translator = new BodyTranslator(this.#values, this.#target.model, traits.isHidden);
    const statements = translator.block(body, type.returns.kind === "void" ? undefined : type.returns);
    return {
      name,
      at: token,
      closingBrace: this.#unit.functions.get(entity)?.blocks.at(-1)?.last ?? token,
      isHidden: traits.isHidden,
      hasAssembly: traits.hasAssembly,
      parameters: localsOf(definition.parameters),
      passed: passed.map(valueTypeOf),
      isVariadic: type.variadic,
      returns: valueTypeOf(type.returns),
      locals: localsOf(definition.locals),
      frameSize,
      lastLabel: translator.lastLabel,
      prologue: [],
      body: statements,
      epilogue: [],
      hasLandings: false,
    };
  }
}

export function translate(unit: Unit, target: Target): Translation {
  const { globals } = unit;
  const translator = new FileTranslator(unit, target);
  const { early, late } = globals.entities;
  const symbols = translator.declare(early);
  const lateSymbols = translator.declare(late);
  for (const [entity, symbol] of [...translator.variables]) {
    if (entity.defined && symbol.kind !== "local") translator.define(entity, symbol);
  }
  const staticWork = globals.scheduled.toSorted((a, b) => a.order - b.order).map((work) => translator.staticWork(work));
  const references = translator.symbolsOf(globals.references);
  const object = { symbols, lateSymbols, references, staticWork, borrowed: [...globals.borrowed] };
  return { object, variables: translator.variables };
}
