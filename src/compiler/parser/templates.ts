/** The grammar of templates. Their tokens are read again for each set of arguments, in a scope that binds those. */

import { fail, giveUp } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_INSTANCE_NAME, MAX_INSTANTIATIONS, MAX_TEMPLATE_DEPTH } from "../limits.ts";
import { isDependent } from "../meaning/deduction.ts";
import { Class } from "../symbols/classes.ts";
import type { Context, Unit } from "../symbols/context.ts";
import { overloadsIn, type Routine } from "../symbols/routines.ts";
import { Scope } from "../symbols/scope.ts";
import type {
  ClassTemplate,
  FunctionTemplate,
  SavedDeclaration,
  TemplateArgument,
  TemplateParameter,
} from "../symbols/templates.ts";
import { wrap } from "../tree/fold.ts";
import { isReadOnly, sameType, type Type, typeName } from "../types.ts";
import { routineBody, startsBody } from "./bodies.ts";
import { classBody } from "./classes.ts";
import { declaration } from "./declarations.ts";
import { namedDeclarator, typeId } from "./declarators.ts";
import { templateConstant } from "./expressions.ts";
import { declareFree, type FunctionDeclarator, offerBody, withPrototype } from "./functions.ts";
import { CLASS_WORDS } from "./keywords.ts";
import { Parser } from "./parser.ts";
import { specifiers, startsType } from "./specifiers.ts";
import { refuseUnknownType, unknownName } from "./unknown-names.ts";

function sameArguments(a: readonly TemplateArgument[], b: readonly TemplateArgument[]): boolean {
  return a.every((one, at) => {
    const other = b[at];
    if (typeof one === "number" || typeof other === "number") return one === other;
    return sameType(one, other) && isReadOnly(one) === isReadOnly(other);
  });
}

function spelling(args: readonly TemplateArgument[]): string {
  return args.map((each) => (typeof each === "number" ? each : typeName(each))).join(", ");
}

/** Counts a new instance against the limits. */
function countInstance(c: Context, written: string, depth: number, token: Token): void {
  c.globals.instantiations++;
  if (c.globals.instantiations > MAX_INSTANTIATIONS) giveUp(token, "tooManyInstances", MAX_INSTANTIATIONS);
  if (depth > MAX_TEMPLATE_DEPTH || written.length > MAX_INSTANCE_NAME) {
    giveUp(token, "templateDepth", MAX_TEMPLATE_DEPTH, MAX_INSTANCE_NAME);
  }
}

/** A parser at a template's tokens, for which its parameters mean these arguments. */
function templateParser(
  unit: Unit,
  outer: Scope,
  saved: SavedDeclaration,
  args: readonly TemplateArgument[],
  depth: number,
): Parser {
  const scope = new Scope("arguments", outer);
  scope.templateDepth = depth;
  for (const [at, { name: token, type }] of saved.parameters.entries()) {
    const value = args[at];
    if (typeof value !== "number") scope.names.set(token.text, { kind: "type", token, type: value });
    else if (type) scope.names.set(token.text, { kind: "constant", token, type, value });
  }
  return new Parser(unit, scope, saved.position);
}

function instanceParser(unit: Unit, template: ClassTemplate, instance: Class, saved: SavedDeclaration): Parser {
  const { args = [], depth = 0 } = instance.instanceOf ?? {};
  const p = templateParser(unit, template.scope, saved, args, depth);
  p.scope.names.set(instance.name, { kind: "type", token: template.name, type: instance });
  return p;
}

function defineMember(unit: Unit, template: ClassTemplate, instance: Class, member: SavedDeclaration): void {
  unit.settings.reporter.attempt(() => declaration(instanceParser(unit, template, instance, member)));
}

export function completeInstance(c: Context, template: ClassTemplate, instance: Class): void {
  if (instance.isOpened || !template.body || isDependent(instance)) return;
  const p = instanceParser(c.unit, template, instance, template.body);
  p.nested(() => classBody(p, instance, template.keyword));
  template.completed.push(instance);
  for (const member of template.members) defineMember(c.unit, template, instance, member);
}

/** template-argument = type-id | constant */
function templateArgument(p: Parser, { type }: TemplateParameter): TemplateArgument {
  if (type) return wrap(templateConstant(p), type);
  if (!startsType(p)) return p.isName() ? unknownName(p, "unknownType") : p.unexpected("unknownType");
  return typeId(p);
}

/** name "<" template-argument { "," template-argument } ">". The class may not have its members yet. */
export function instanceNamed(p: Parser, template: ClassTemplate): Class {
  const token = p.next();
  p.listener?.used(token, { kind: "template", token: template.name, template });
  if (!p.accept("<")) fail(token, "needsTemplateArguments", token.text);
  const args = template.parameters.map((parameter, at) => {
    if (at > 0) p.expect(",");
    return p.nested(() => templateArgument(p, parameter));
  });
  if (p.at(">>")) fail(p.token, "closingAngles");
  p.expect(">");
  const written = spelling(args);
  const namesakes = template.instances.get(written) ?? [];
  const known = namesakes.find(({ instanceOf }) => sameArguments(instanceOf?.args ?? [], args));
  if (known) return known;
  const depth = p.scope.templateDepth + 1;
  const instance = new Class(template.name, template.keyword, template.name.text);
  countInstance(p, written, depth, token);
  instance.tag = `${instance.name}<${written}>`;
  instance.keyword = "";
  instance.instanceOf = { template, args, depth };
  template.instances.set(written, [...namesakes, instance]);
  return instance;
}

/** In a class, an instance that is only pointed to or befriended waits, since it may need that class's size. */
export function templateName(p: Parser, template: ClassTemplate): Type {
  const start = p.position;
  const known = p.templateNames.get(start);
  if (known) {
    p.position = known.end;
    return known.type;
  }
  const instance = instanceNamed(p, template);
  p.templateNames.set(start, { type: instance, end: p.position });
  const complete = (): void => completeInstance(p, template, instance);
  if (p.unit.openClasses > 0 && ["*", "&", ";"].includes(p.token.text)) p.unit.afterClasses.unshift(complete);
  else complete();
  return instance;
}

export function skipTemplateArguments(p: Parser): void {
  let depth = 0;
  do {
    if (p.at("<")) depth++;
    if (p.at(">")) depth--;
    p.skip();
  } while (depth > 0);
}

/** template-parameter = ( "class" | "typename" ) name | specifiers declarator */
function templateParameter(p: Parser): TemplateParameter {
  if (p.accept("class") || p.accept("typename")) return { name: p.name() };
  const { name, type } = namedDeclarator(p, specifiers(p).type);
  return type.kind === "integer" ? { name, type } : fail(name, "templateParameter");
}

function checkParameters({ name, parameters }: ClassTemplate, saved: SavedDeclaration, token: Token): void {
  const isSame = (each: TemplateParameter, at: number): boolean => !each.type === !parameters[at].type;
  if (saved.parameters.length !== parameters.length || !saved.parameters.every(isSame))
    fail(token, "redeclared", name.text);
}

function classTemplate(p: Parser, parameters: readonly TemplateParameter[]): void {
  const keyword = p.next().text;
  const name = p.name();
  const { scope } = p;
  const earlier = scope.names.get(name.text);
  const fresh: ClassTemplate = { name, keyword, scope, parameters, members: [], instances: new Map(), completed: [] };
  const template = earlier?.kind === "template" ? earlier.template : fresh;
  const body = { parameters, position: p.position };
  if (template === fresh) p.declare({ kind: "template", token: name, template });
  else p.listener?.used(name, earlier);
  checkParameters(template, body, name);
  if (!p.at(";")) {
    if (template.body) fail(name, "redefined", name.text);
    p.skipTo("{");
    p.skip();
    template.body = body;
    template.keyword = keyword;
    for (const instance of [...template.instances.values()].flat()) completeInstance(p, template, instance);
  }
  p.expect(";");
}

/** The template in `void Stack<T>::push(T t)`. In `Stack<T>::Node *f()` it only qualifies the result. */
function ownerTemplate(p: Parser): ClassTemplate | undefined {
  let owner: ClassTemplate | undefined;
  while (!["(", "=", ";", "{", "operator", ""].includes(p.token.text)) {
    const meaning = p.find(p.next().text)?.meaning;
    if (meaning?.kind !== "template" || !p.at("<")) continue;
    skipTemplateArguments(p);
    const isResult = p.isName(p.peek(1)) && (p.isName(p.peek(2)) || ["*", "&"].includes(p.peek(2).text));
    if (p.at("::") && !isResult) owner = meaning.template;
  }
  return owner;
}

function functionHead(p: Parser): { declared: FunctionDeclarator; words: ReadonlySet<string> } {
  const { type: base, hasType, words } = specifiers(p);
  if (!hasType) refuseUnknownType(p);
  const declared = namedDeclarator(p, base);
  const { name, type, owner } = declared;
  if (type.kind !== "function" || owner) fail(name, "notTemplate", name.text);
  return { declared: withPrototype(p, { ...declared, type }), words };
}

function placeholderFor({ name, type }: TemplateParameter): Class {
  if (type) fail(name, "templateParameter");
  const placeholder = new Class(name, "", name.text);
  placeholder.isPlaceholder = true;
  // Any size will do, so that `T list[]` is a type.
  placeholder.size = 1;
  return placeholder;
}

function functionTemplate(p: Parser, saved: SavedDeclaration): void {
  const { unit, scope } = p;
  const placeholders = saved.parameters.map(placeholderFor);
  const { name, type: pattern } = functionHead(templateParser(unit, scope, saved, placeholders, 0)).declared;
  const instances = new Map<string, { args: readonly Type[]; routine: Routine }[]>();
  const instantiate = (c: Context, args: readonly Type[], at: Token): Routine => {
    const written = spelling(args);
    const namesakes = instances.get(written) ?? [];
    const known = namesakes.find((each) => sameArguments(each.args, args));
    if (known) return known.routine;
    const depth = c.scope.templateDepth + 1;
    countInstance(c, written, depth, at);
    const reader = templateParser(unit, scope, saved, args, depth);
    const { declared, words } = reader.nested(() => functionHead(reader));
    const routine = declareFree(reader, declared, words, true);
    reader.listener?.declaredRoutine(declared.name, routine);
    if (startsBody(reader)) routineBody(reader, routine, declared);
    instances.set(written, [...namesakes, { args, routine }]);
    return routine;
  };
  const template: FunctionTemplate = { pattern, placeholders, instantiate };
  const overloads = overloadsIn(scope, name) ?? fail(name, "redefined", name.text);
  overloads.templates.push(template);
  for (const routine of [...overloads.routines]) offerBody(p, template, routine);
}

/** template-declaration = "template" "<" [ template-parameter { "," template-parameter } ] ">" declaration */
export function templateDeclaration(p: Parser): void {
  const token = p.next();
  p.expect("<");
  const parameters: TemplateParameter[] = [];
  while (!p.accept(">")) {
    if (parameters.length > 0) p.expect(",");
    parameters.push(templateParameter(p));
  }
  if (parameters.length === 0) declaration(p);
  else if (CLASS_WORDS.has(p.token.text) && ["{", ":", ";"].includes(p.peek(2).text)) classTemplate(p, parameters);
  else {
    const saved = { parameters, position: p.position };
    const owner = p.lookAhead(0, ownerTemplate);
    if (owner) {
      checkParameters(owner, saved, token);
      owner.members.push(saved);
      for (const instance of [...owner.completed]) defineMember(p.unit, owner, instance, saved);
    } else functionTemplate(p, saved);
    p.skipTo("{", ";");
    p.skip();
  }
}
