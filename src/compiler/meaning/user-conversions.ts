/** The conversions that a class defines: constructors of one argument, and functions such as `operator int`. */

import { fail } from "../diagnostics.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { canTake, type Routine, signatureOf } from "../symbols/routines.ts";
import { type Expression, node } from "../tree/ast.ts";
import { isArithmetic, isReference, isScalar, type Type } from "../types.ts";
import { callRoutine, objectCost } from "./calls.ts";
import { constructWith } from "./construction.ts";
import { decay, throughReference } from "./conversions.ts";
import { COST, type Match, match } from "./implicit.ts";
import { temporary } from "./temporaries.ts";

/** One of the ways, and what it costs beside the user's function itself. */
interface Way extends Match {
  readonly routine: Routine;
}

/** Its own and the inherited ones that it does not hide. */
function conversionsOf(type: Class): Routine[] {
  const all = new Set(
    type.subobjects.flatMap((part) => part.type.routines.filter(({ role }) => role === "conversion")),
  );
  return [...all].filter((routine) => type.find(routine.name)?.holder === routine.owner);
}

function callConversion(c: Context, object: Expression, routine: Routine): Expression {
  const found = classOf(object.type)?.find(routine.name);
  if (!found) throw new Error("A conversion function was not among its class's members.");
  return callRoutine(c, { routines: [routine], templates: [], found, object }, [], object.token);
}

function byConversionFunctions(c: Context, object: Expression, from: Class, to: Type): Way[] {
  return conversionsOf(from).flatMap((routine) => {
    const result = throughReference(node({ kind: "held" }, routine.type.returns, object.token));
    const after = match(c, result, to, false);
    if (!after) return [];
    const apply = (): Expression => {
      const value = callConversion(c, object, routine);
      return match(c, value, to, false)?.apply() ?? value;
    };
    return { routine, cost: after.cost + objectCost(object, routine), apply };
  });
}

function byConstructors(c: Context, value: Expression, to: Class): Way[] {
  return to.constructors.flatMap((routine) => {
    const [parameter] = routine.type.parameters ?? [];
    const before = parameter && canTake(routine, 1) ? match(c, value, parameter, false) : undefined;
    if (!before) return [];
    const apply = (): Expression =>
      temporary(c, to, value.token, constructWith(c, to, [routine], [value], value.token));
    return { routine, cost: before.cost, apply };
  });
}

export function userMatch(c: Context, value: Expression, to: Type): Match | undefined {
  const source = classOf(value.type);
  const target = classOf(to);
  const ways = [
    ...(target ? byConstructors(c, value, target) : []),
    ...(source ? byConversionFunctions(c, value, source, to) : []),
  ];
  const [best, second] = ways.sort((a, b) => a.cost - b.cost);
  if (!best) return undefined;
  const apply = (): Expression => {
    if (second?.cost !== best.cost) return best.apply();
    return fail(value.token, "ambiguousCall", signatureOf(best.routine), signatureOf(second.routine));
  };
  // What a constructor's argument needs says nothing about how well its class fits.
  return { cost: COST.user + (best.routine.role === "conversion" ? best.cost : 0), apply };
}

/** An operand for a built-in operator. An object becomes the number or pointer that it can, like `other` if there is a choice. */
export function builtInValue(c: Context, operand: Expression, other?: Type): Expression {
  const type = c.isCpp ? classOf(operand.type) : undefined;
  if (!type) return decay(c, operand);
  const resultOf = ({ type: { returns } }: Routine): Type => (isReference(returns) ? returns.to : returns);
  const costOf = (routine: Routine): number => {
    const isAlike = other ? resultOf(routine).kind === other.kind : isArithmetic(resultOf(routine));
    return objectCost(operand, routine) + (isAlike ? 0 : COST.standard);
  };
  const usable = conversionsOf(type).filter((routine) => isScalar(resultOf(routine)));
  const [best] = usable.sort((a, b) => costOf(a) - costOf(b));
  return best ? callConversion(c, operand, best) : operand;
}

export function hasConversions(type: Class): boolean {
  return conversionsOf(type).length > 0;
}
