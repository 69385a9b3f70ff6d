/** The rules for a function's own variables. Like the real compiler, it reads the function once, from top to bottom. */
import type { Token } from "../lexer.ts";
import { isLinkConstant } from "../meaning/conversions.ts";
import { elementClassOf } from "../symbols/classes.ts";
import type { Enclosing } from "../symbols/context.ts";
import { childrenOf, type Entity, type Expression, type Statement, type StatementOf } from "../tree/ast.ts";
import { isReference, isScalar } from "../types.ts";
import type { Subject } from "./subject.ts";

/** The variable that an element or a member is a part of, and the subscripts on the way to it. */
function partOf(pointer: Expression, subscripts: Expression[] = []): { whole?: Entity; subscripts: Expression[] } {
  if (pointer.kind === "offset") return partOf(pointer.pointer, [...subscripts, pointer.index]);
  return pointer.kind === "address" ? { whole: pointer.entity, subscripts } : { subscripts: [...subscripts, pointer] };
}

export class Locals {
  readonly #subject: Subject;
  readonly #function: Enclosing;
  /** Those that have been given a value, or whose address has been handed on. */
  readonly #set = new Set<Entity>();
  readonly #used = new Set<Entity>();
  readonly #initialised: Entity[] = [];
  readonly #earlyReads: { entity: Entity; token: Token }[] = [];
  #hasAssembly = false;

  constructor(subject: Subject, enclosing: Enclosing) {
    this.#subject = subject;
    this.#function = enclosing;
  }

  check(body: Statement): void {
    const { findings, isCpp } = this.#subject;
    const { locals, parameters, self } = this.#function;
    this.#statement(body);
    if (isCpp) this.#checkJumps();
    if (this.#hasAssembly) return;
    for (const { entity, token } of this.#earlyReads) findings.warn(token, "def", entity.name);
    for (const entity of locals) {
      const hasValue = this.#set.has(entity) || (!isCpp && entity.initial !== undefined);
      const isPlain =
        !elementClassOf(entity.type)?.hasConstructor && !(entity.constant !== undefined && entity.uses > 0);
      if (hasValue && isPlain && !this.#used.has(entity)) findings.warn(entity.token, "aus", entity.name);
    }
    const unused = parameters.filter((entity) => entity !== self && !entity.hidden && entity.uses === 0);
    for (const { token, name } of this.#saysArgsUsed() ? [] : unused) findings.warn(token, "par", name);
  }

  /** `#pragma argsused` holds for the function that follows it. */
  #saysArgsUsed(): boolean {
    const { source, offset } = this.#function.rest.token;
    const pragma = source.text.lastIndexOf("argsused", offset);
    return pragma >= 0 && !source.text.slice(pragma, offset).includes("{");
  }

  /** A `goto` may not enter the part of a block in which a variable has its initial value. */
  #checkJumps(): void {
    const { tokens, findings } = this.#subject;
    for (const { token, label } of this.#function.jumps) {
      const isLabel = (each: Token, at: number): boolean =>
        at > tokens.positionOf(this.#function.rest.token) &&
        each.text === label.token.text &&
        tokens.at(at + 1).text === ":";
      const [from, to] = [tokens.positionOf(token), tokens.all.findIndex(isLabel)];
      const isEntered = (entity: Entity): boolean => {
        const start = tokens.positionOf(entity.token);
        let opener = tokens.openerAround(start);
        while (opener > 0 && tokens.at(opener).text !== "{") opener = tokens.openerAround(opener);
        const holds = (position: number): boolean => position > start && position < tokens.closerOf(opener);
        return holds(to) && !holds(from);
      };
      const passed = this.#initialised.find(isEntered);
      if (passed) findings.refuse(token, "gotoPastValue", [passed.name]);
    }
  }

  #statement(statement: Statement | undefined): void {
    switch (statement?.kind) {
      case "block":
        for (const each of statement.body) this.#statement(each);
        break;
      case "expression":
        this.#read(statement.expression);
        break;
      case "initialise":
        this.#initialise(statement);
        break;
      case "if":
        this.#read(statement.test);
        this.#statement(statement.yes);
        this.#statement(statement.no);
        break;
      case "loop":
        if (statement.testsFirst) this.#read(statement.test);
        this.#statement(statement.body);
        this.#read(statement.testsFirst ? statement.step : statement.test);
        break;
      case "switch":
        this.#read(statement.value);
        this.#statement(statement.body);
        break;
      case "return":
        this.#read(statement.value);
        break;
      case "asm":
        this.#hasAssembly = true;
        break;
      default:
    }
  }

  #initialise({ entity, initial }: StatementOf<"initialise">): void {
    const { findings, tokens, isCpp } = this.#subject;
    for (const { value } of initial) this.#read(value);
    this.#set.add(entity);
    this.#initialised.push(entity);
    if (isCpp || isScalar(entity.type)) return;
    const isList = tokens.at(tokens.find(tokens.positionOf(entity.token), "=") + 1).text === "{";
    const variable = isList ? initial.find(({ value }) => !isLinkConstant(value)) : undefined;
    if (variable) findings.refuse(variable.value.token, "variableInList");
  }

  #use(entity: Entity, token: Token): void {
    const canBeUnset = entity.automatic && this.#function.locals.has(entity) && !isReference(entity.type);
    if (canBeUnset && !this.#set.has(entity)) this.#earlyReads.push({ entity, token });
    this.#used.add(entity);
  }

  #read(value: Expression | undefined): void {
    switch (value?.kind) {
      case undefined:
        break;
      case "variable":
        this.#use(value.entity, value.token);
        break;
      case "address":
        this.#set.add(value.entity);
        this.#used.add(value.entity);
        break;
      case "deref": {
        const { whole, subscripts } = partOf(value.pointer);
        for (const each of subscripts) this.#read(each);
        if (whole) this.#use(whole, value.token);
        break;
      }
      case "assign":
        this.#read(value.value);
        this.#write(value.target);
        break;
      case "update":
        this.#read(value.target);
        this.#read(value.operand);
        this.#write(value.target);
        break;
      default:
        for (const child of value ? childrenOf(value) : []) this.#read(child);
    }
  }

  /** To set a part of a variable counts as a use of it too. */
  #write(target: Expression): void {
    if (target.kind === "variable") this.#set.add(target.entity);
    else if (target.kind === "deref") this.#read(target.pointer);
  }
}
