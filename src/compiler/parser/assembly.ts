/** The grammar of `asm`, and what the assembler may ask of the C around it. */

import { instruction, type Surroundings } from "../assembly/parser.ts";
import type { Token } from "../lexer.ts";
import { entityOf } from "../meaning/lowered-calls.ts";
import type { Scope } from "../symbols/scope.ts";
import type { Entity, Label, Statement } from "../tree/ast.ts";
import { block } from "../tree/build.ts";
import type { Member } from "../types.ts";
import { label, namedLabel } from "./jumps.ts";
import { words } from "./keywords.ts";
import type { Parser } from "./parser.ts";
import { enclosingOf } from "./statements.ts";

const ASSEMBLY_WORDS = words("asm _asm __asm");

/** `asm` is no keyword of ANSI C, so a program may have the name for something else. */
export function atAssembly(p: Parser): boolean {
  const { text } = p.token;
  return ASSEMBLY_WORDS.has(text) && !p.find(text) && (p.peek(1).kind === "name" || p.peek(1).text === "{");
}

function entityNamed(p: Parser, { text }: Token): Entity | undefined {
  if (p.isCpp && text === "this") return p.enclosing?.self;
  const meaning = p.find(text)?.meaning;
  if (meaning?.kind === "object") return meaning.entity;
  return meaning?.kind === "functions" && meaning.routines.length === 1 ? entityOf(p, meaning.routines[0]) : undefined;
}

function lookup(p: Parser, name: Token): Entity | number | undefined {
  const meaning = p.find(name.text)?.meaning;
  p.listener?.used(name, meaning);
  if (meaning?.kind === "constant") return meaning.value;
  const entity = entityNamed(p, name);
  if (!entity) return undefined;
  p.use(entity, name);
  // A pseudo-register has no address, which the linker will say.
  entity.addressTaken = true;
  return entity;
}

/** Looks through the structs in sight, those of the innermost scope first. */
function member(p: Parser, name: string): Member | undefined {
  for (let scope: Scope | undefined = p.scope; scope; scope = scope.outer) {
    for (const meaning of [...scope.tags.values(), ...scope.names.values()]) {
      const found = meaning.kind === "type" && meaning.type.kind === "struct" && meaning.type.members?.get(name);
      if (found) return found;
    }
  }
  return undefined;
}

/** It is checked as a `goto` is, but destroys no object on its way. */
function jumpTarget(p: Parser, token: Token): Label {
  const { jumps, live } = enclosingOf(p);
  const target = namedLabel(p, token);
  jumps.push({ token, label: target, live, statements: [] });
  return target;
}

/** An instruction ends with its line, or at a semicolon or a closing brace. */
function goesOn(p: Parser, { line, source }: Token): boolean {
  return !p.ended && !p.at(";") && !p.at("}") && p.token.line === line && p.token.source === source;
}

/** item = { name ":" } [ instruction ] [ ";" ]. After a bad instruction, reading goes on with the next. */
function item(p: Parser): Statement[] {
  const first = p.token;
  const statements: Statement[] = [];
  while (goesOn(p, first) && p.isName() && p.peek(1).text === ":") statements.push(...label(p, enclosingOf(p).live));
  const tokens: Token[] = [];
  while (goesOn(p, first)) tokens.push(p.next());
  p.accept(";");
  if (tokens.length === 0) return statements;
  const surroundings: Surroundings = {
    lookup: (name) => lookup(p, name),
    member: (name) => member(p, name),
    label: (name) => jumpTarget(p, name),
  };
  p.reporter.attempt(() => {
    statements.push({ kind: "asm", token: tokens[0], instruction: instruction(tokens, surroundings) });
  });
  return statements;
}

/** assembly = "asm" ( item | "{" { item } "}" ) */
export function assembly(p: Parser): Statement {
  const token = p.next();
  if (!p.accept("{")) return block(token, item(p));
  const items: Statement[] = [];
  while (!p.at("}") && !p.ended) items.push(...item(p));
  p.expect("}");
  return block(token, items);
}
