/** The grammar of declarations and function definitions, and what they make a name mean. */

import { type Entity, newEntity, type Statement } from "../ast.ts";
import { isLinkConstant } from "../checker/conversions.ts";
import { fail, giveUp } from "../diagnostics.ts";
import { headerDeclaring } from "../headers.ts";
import type { Token } from "../lexer.ts";
import { compatible, type FunctionType, promoted, sizeOf, type Type, typeName, VOID } from "../types.ts";
import { adjusted, namedDeclarator, type Parameter, specifiers, startsType } from "./declarators.ts";
import { refuseForeign } from "./expressions.ts";
import { initialValues } from "./initialisers.ts";
import type { Enclosing, Parser } from "./parser.ts";
import { blockItems } from "./statements.ts";

/** translation-unit = { declaration | function-definition | ";" } */
export function translationUnit(p: Parser): void {
  while (!p.ended) {
    if (p.accept(";")) continue;
    p.recovering(() => {
      const { token } = p;
      refuseForeign(p);
      if (p.at("extern") && p.peek(1).kind === "string") giveUp(token, "cPlusPlus", 'extern "C"');
      if (!startsType(p) && !p.isName() && !p.at("*")) p.unexpected("expectedDeclaration");
      if (!startsType(p) && p.isName() && (p.isName(p.peek(1)) || p.peek(1).text === "*")) {
        const header = headerDeclaring(token.text);
        fail(token, header ? "needsHeader" : "unknownType", token.text, header ?? "");
      }
      declaration(p);
    });
  }
  p.globals.units++;
}

/** Of two declarations of one thing, the one that says more. */
function composite(earlier: Type, later: Type): Type {
  if (later.kind === "array" && later.length === undefined) return earlier;
  const keepsPrototype = later.kind === "function" && !later.parameters && compatible(earlier, later);
  return keepsPrototype ? earlier : later;
}

/** Declares a function, or a variable that may be declared again: one at file scope, or an `extern`. */
function declareLinked(p: Parser, name: Token, declared: Type, storage: string | undefined): Entity {
  const outer = p.scopes[0].names.get(name.text);
  const [clash, isFunction] = [name.source.system ? undefined : p.clash(name), declared.kind === "function"];
  if (clash && (clash.kind !== "object" || clash.entity.automatic || (clash.type.kind === "function") !== isFunction)) {
    fail(name, "redefined", name.text);
  }
  const isSame = outer?.kind === "object" && (outer.type.kind === "function") === isFunction;
  const earlier = isSame && !outer.token.source.system && !name.source.system ? outer : undefined;
  if (earlier && !earlier.implicit && !compatible(earlier.type, declared)) {
    if (!isFunction) fail(name, "redeclared", name.text);
    p.reporter.warn(name, "redeclared", name.text);
  }
  const type = earlier ? composite(earlier.type, declared) : declared;
  const external = p.globals.external(name, type);
  const isCalledAlready = external.firstUse?.source === name.source && !external.defined;
  const isPrivate = storage === "static" && !isCalledAlready;
  const entity = earlier?.entity ?? (isPrivate ? p.globals.add(name.text, type, name) : external);
  p.declare({ kind: "object", token: name, entity, type });
  return entity;
}

function declareLocal(p: Parser, name: Token, type: Type, isStatic: boolean): Entity {
  if (p.clash(name)) fail(name, "redefined", name.text);
  const entity = isStatic ? p.globals.add(name.text, type, name) : newEntity(name.text, type, name, true);
  p.declare({ kind: "object", token: name, entity, type });
  entity.defined = true;
  return entity;
}

/** init-declarator = declarator [ "=" initialiser ]; this is the part after the declarator of a variable. */
function variable(p: Parser, name: Token, declared: Type, storage: string | undefined): Statement[] {
  const isLocal = p.enclosing !== undefined && storage !== "extern";
  const entity = isLocal
    ? declareLocal(p, name, declared, storage === "static")
    : declareLinked(p, name, declared, storage);
  if (isLocal) p.enclosing?.locals.push(entity);
  const meaning = p.scope.names.get(name.text);
  const known = meaning?.kind === "object" ? meaning.type : declared;
  const { type, initial } = p.accept("=") ? initialValues(p, known) : { type: known, initial: undefined };
  if (storage === "extern" && !initial) return [];
  if (sizeOf(type) === 0 && (isLocal || type.kind !== "array")) fail(name, "unknownSize", name.text);
  p.declare({ kind: "object", token: name, entity, type });
  if (!entity.defined || sizeOf(type) >= sizeOf(entity.type))
    Object.assign(entity, { type, token: name, defined: true });
  entity.origin ??= { unit: p.globals.units, isLocal };
  if (!initial) return [];
  if (entity.automatic) return [{ kind: "initialise", token: name, entity, initial }];
  if (entity.initial) fail(name, "redefined", name.text);
  for (const { value } of initial) if (!isLinkConstant(value)) fail(value.token, "notConstant");
  entity.initial = initial;
  return [];
}

/** declaration = specifiers [ init-declarator { "," init-declarator } ] ";". Gives what it does at run time. */
export function declaration(p: Parser): Statement[] {
  const { type: base, storage } = specifiers(p);
  const statements: Statement[] = [];
  if (p.accept(";")) return statements;
  do {
    const { name, type, parameters } = namedDeclarator(p, base);
    if (storage === "typedef") {
      const clash = name.source.system ? undefined : p.clash(name);
      if (clash && !(clash.kind === "typedef" && compatible(clash.type, type))) fail(name, "redefined", name.text);
      p.declare({ kind: "typedef", token: name, type });
    } else if (type.kind !== "function") statements.push(...variable(p, name, type, storage));
    else {
      const entity = declareLinked(p, name, type, storage);
      const isOldStyle = !type.parameters && parameters?.length && startsType(p);
      if (parameters && (p.at("{") || isOldStyle)) {
        if (p.enclosing) giveUp(name, "nestedFunction");
        functionDefinition(p, name, entity, type, parameters);
        return statements;
      }
    }
  } while (p.accept(","));
  p.expect(";");
  return statements;
}

/** parameter-declarations = { specifiers declarator { "," declarator } ";" } */
function parameterDeclarations(p: Parser, parameters: Parameter[]): void {
  while (startsType(p)) {
    const base = specifiers(p).type;
    do {
      const { name, type } = namedDeclarator(p, base);
      const parameter =
        parameters.find((each) => each.name?.text === name.text) ?? fail(name, "notParameter", name.text);
      parameter.type = adjusted(type);
    } while (p.accept(","));
    p.expect(";");
  }
}

/** A function that ends with a call, and forgets `return`, still leaves that call's result in AX. */
function withLastResult(statement: Statement, returns: Type): Statement {
  const { token } = statement;
  if (statement.kind === "block") {
    const { body } = statement;
    return {
      ...statement,
      body: [...body.slice(0, -1), ...body.slice(-1).map((last) => withLastResult(last, returns))],
    };
  }
  if (statement.kind === "if") {
    const { yes, no } = statement;
    return { ...statement, yes: withLastResult(yes, returns), no: no && withLastResult(no, returns) };
  }
  const value = statement.kind === "expression" ? statement.expression : undefined;
  return value?.kind === "call" && compatible(value.type, returns) ? { kind: "return", token, value } : statement;
}

/** function-definition = specifiers declarator parameter-declarations "{" block-items; this is the part after the declarator. */
function functionDefinition(p: Parser, name: Token, entity: Entity, type: FunctionType, list: Parameter[]): void {
  const meaning = p.lookup(name.text);
  const prototype =
    meaning?.kind === "object" && meaning.type.kind === "function" ? meaning.type.parameters : undefined;
  if (entity.definition) p.reporter.error(name, "redefined", name.text);
  const rest = newEntity("", VOID, name, true);
  const enclosing: Enclosing = { returns: type.returns, rest, locals: [], labels: new Map(), loops: 0, switches: [] };
  p.scoped(() => {
    parameterDeclarations(p, list);
    const parameters = list.map((each) => {
      if (sizeOf(each.type) === 0) fail(each.name ?? name, "unknownSize", typeName(each.type));
      return each.name ? declareLocal(p, each.name, each.type, false) : newEntity("", each.type, name, true);
    });
    const passed = list.map((each, at) =>
      prototype?.[at] === each.type || type.parameters ? each.type : promoted(each.type),
    );
    const token = p.expect("{");
    p.enclosing = enclosing;
    const body = withLastResult({ kind: "block", token, body: blockItems(p) }, type.returns);
    p.enclosing = undefined;
    const definition = { type, parameters, passed, rest, locals: enclosing.locals, body };
    Object.assign(entity, { type, token: name, defined: true, definition });
  });
  for (const { placed, token } of enclosing.labels.values())
    if (!placed) p.reporter.error(token, "noLabel", token.text);
}
