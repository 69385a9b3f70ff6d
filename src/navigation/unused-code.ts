/** Has the parser read the C++ that a build leaves alone until it is used: templates, inline bodies and default arguments. */
import type { Token } from "../compiler/lexer.ts";
import { entityOf, usedFunction } from "../compiler/meaning/lowered-calls.ts";
import { completeInstance } from "../compiler/parser/templates.ts";
import { Class } from "../compiler/symbols/classes.ts";
import { Context, type Unit } from "../compiler/symbols/context.ts";
import type { Routine } from "../compiler/symbols/routines.ts";
import type { Meaning } from "../compiler/symbols/scope.ts";
import { INT } from "../compiler/types.ts";

/** A template that has no instance is given `int` for each type, and 1 for each number. */
function instantiateUnused(c: Context, meaning: Meaning): void {
  if (meaning.kind === "functions" && !meaning.routines.some(({ isInstance }) => isInstance)) {
    for (const template of meaning.templates) {
      const args = template.placeholders.map(() => INT);
      template.instantiate(c, args, meaning.token);
    }
  }
  if (meaning.kind === "template" && meaning.template.completed.length === 0) {
    const { template } = meaning;
    const instance = new Class(template.name, "", template.name.text);
    instance.instanceOf = { template, args: template.parameters.map(({ type }) => (type ? 1 : INT)), depth: 1 };
    completeInstance(c, template, instance);
  }
}

/** `routines` grows as the parser meets more. Of a template's instances one is enough, or each might make another. */
export function readUnusedCode(unit: Unit, routines: ReadonlySet<Routine>): void {
  const c = new Context(unit, unit.file);
  const { reporter } = c;
  for (const meaning of [...unit.file.names.values()]) reporter.attempt(() => instantiateUnused(c, meaning));
  const read = new Set<Token>();
  for (const routine of routines) {
    if (read.has(routine.token)) continue;
    read.add(routine.token);
    for (const argument of routine.defaults) reporter.attempt(() => argument?.(c));
    if (routine.define) reporter.attempt(() => usedFunction(c, entityOf(c, routine), routine.token));
    unit.globals.finish(reporter);
  }
}
