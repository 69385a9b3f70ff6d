/** The rules for a call's arguments, and what the library's functions make of them. */
import { isCharacter } from "../meaning/conversions.ts";
import { isFunctionName } from "../meaning/function-names.ts";
import { match } from "../meaning/implicit.ts";
import { isWrittenInC } from "../meaning/lowered-calls.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression } from "../tree/ast.ts";
import { isReadOnly, type Type, typeName } from "../types.ts";
import { checkConversion, valueTypeOf } from "./expression-rules.ts";
import { checkFormat } from "./formats.ts";
import type { Subject } from "./subject.ts";

/** The bytes of a string literal. */
function literalOf(value: Expression | undefined): readonly number[] | undefined {
  return value?.kind === "variable" ? value.entity.bytes : undefined;
}

function checkLibraryCall(subject: Subject, c: Context, name: string, args: readonly Expression[]): void {
  const last = args.at(-1);
  const isChinese = c.unit.codePage === 936 && literalOf(last)?.some((byte) => byte >= 0x80);
  if (last && isChinese && /^outtext(xy)?$/.test(name)) subject.findings.warn(last.token, "chinese-text", name);
  const [, place] = /^([cfs]?)(?:printf|scanf)$/.exec(name) ?? [];
  if (place === undefined) return;
  const [format, ...rest] = args.slice(place === "f" || place === "s" ? 1 : 0);
  const bytes = literalOf(format);
  const given = rest.map((value) => ({ token: value.token, type: valueTypeOf(c, value) }));
  if (bytes) checkFormat(subject.findings, name, { token: format.token, bytes }, given);
}

/** Our library takes any pointer in C++ too. Its headers say `const` less often than the real ones. */
function checkLibraryPointer({ findings }: Subject, c: Context, value: Expression, to: Type): void {
  const from = valueTypeOf(c, value);
  if (from.kind !== "pointer" || to.kind !== "pointer" || match(c, value, to)) return;
  const differsInConst = isReadOnly(from.to) && from.size <= to.size && (to.to.kind === "void" || isCharacter(from.to));
  if (!differsInConst) findings.refuse(value.token, "needsCast", [typeName(from), typeName(to)]);
}

function checkCallInCpp(subject: Subject, c: Context, callee: Expression, args: readonly Expression[]): void {
  const [routine, ...others] = isFunctionName(callee) ? callee.functions.routines : [];
  if (!routine || others.length > 0 || !isWrittenInC(routine)) return;
  for (const [at, parameter] of routine.type.parameters?.slice(0, args.length).entries() ?? []) {
    checkConversion(subject, c, args[at], parameter, true);
    checkLibraryPointer(subject, c, args[at], parameter);
  }
  checkLibraryCall(subject, c, routine.name, args);
}

function checkCallInC(subject: Subject, c: Context, callee: Expression, args: readonly Expression[]): void {
  const type = callee.type.kind === "pointer" ? callee.type.to : callee.type;
  if (type.kind !== "function") return;
  for (const [at, parameter] of type.parameters?.slice(0, args.length).entries() ?? []) {
    checkConversion(subject, c, args[at], parameter, true);
    const { type: given, token } = args[at];
    const losesConst = given.kind === "struct" && given.isConst && !parameter.isConst;
    if (losesConst && subject.strictness.mindsConstValues)
      subject.findings.refuse(token, "constArgument", [typeName(given)]);
  }
  if (callee.kind !== "variable") return;
  const { name, definition } = callee.entity;
  if (!type.parameters && subject.strictness.warnsOfMissingPrototypes) subject.findings.warn(callee.token, "pro", name);
  if (!definition) checkLibraryCall(subject, c, name, args);
}

export function checkCall(subject: Subject, c: Context, callee: Expression, args: readonly Expression[]): void {
  if (callee.token.source.system) return;
  if (c.isCpp) checkCallInCpp(subject, c, callee, args);
  else checkCallInC(subject, c, callee, args);
}
