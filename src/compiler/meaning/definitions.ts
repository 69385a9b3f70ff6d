/** The beginning and the end of a function's definition, whether the program has written it or the compiler does. */

import type { Token } from "../lexer.ts";
import { Context, type Enclosing } from "../symbols/context.ts";
import type { Routine } from "../symbols/routines.ts";
import { type Entity, type Expression, newEntity, type Statement } from "../tree/ast.ts";
import { block } from "../tree/build.ts";
import { type FunctionType, INT, type Type, VOID, withConst } from "../types.ts";
import { variable } from "./conversions.ts";
import { isReturnedByAddress, takesIsWhole } from "./lowered-calls.ts";

export function addParameter(enclosing: Enclosing, name: string, type: Type, token: Token): Entity {
  const entity = newEntity(name, type, token, true);
  entity.defined = true;
  entity.hidden = name === "";
  enclosing.parameters.push(entity);
  return entity;
}

/** Makes the context be inside the function, which so far has only its hidden parameters. */
export function openFunction(c: Context, entity: Entity, returns: Type, token: Token, routine?: Routine): Enclosing {
  const enclosing: Enclosing = {
    entity,
    routine,
    returns,
    parameters: [],
    rest: newEntity("", VOID, token, true),
    locals: new Set(),
    temporaries: new Set(),
    labels: new Map(),
    liveAtLabels: new Map(),
    jumps: [],
    breakables: [],
    blocks: [],
    live: undefined,
  };
  if (routine?.owner && routine.hasThis) {
    const object = routine.type.isConst ? withConst(routine.owner) : routine.owner;
    enclosing.self = addParameter(enclosing, "this", withConst(c.pointerTo(object)), token);
  }
  if (isReturnedByAddress(returns))
    enclosing.result = addParameter(enclosing, "", withConst(c.pointerTo(returns)), token);
  if (routine && takesIsWhole(routine)) enclosing.isWhole = addParameter(enclosing, "", INT, token);
  c.unit.functions.set(entity, enclosing);
  c.enclosing = enclosing;
  c.user = entity;
  return enclosing;
}

/** `passed` has the types in which the arguments arrive. The temporaries come last, so that the locals lie as in C. */
export function closeFunction(
  enclosing: Enclosing,
  type: FunctionType,
  token: Token,
  body: Statement,
  passed?: Type[],
): void {
  const { entity, parameters, rest } = enclosing;
  const locals = [...enclosing.locals, ...enclosing.temporaries];
  entity.definition = {
    type,
    parameters,
    passed: passed ?? parameters.map((each) => each.type),
    rest,
    locals,
    body,
  };
  entity.type = type;
  entity.token = token;
  entity.defined = true;
  entity.hidden ||= token.source.system;
}

/** A function of the compiler's own. It is left out of the program unless it is used. */
export function generated(
  c: Context,
  name: string,
  type: FunctionType,
  token: Token,
  write: (inside: Context, parameters: Expression[]) => Statement[],
): Entity {
  const entity = c.globals.add(name, type, token);
  entity.hidden = true;
  entity.isOptional = true;
  const inside = new Context(c.unit, c.scope);
  // It acts for the function at hand, and so has that one's friends.
  const enclosing = { ...openFunction(inside, entity, VOID, token), routine: c.enclosing?.routine };
  inside.enclosing = enclosing;
  const parameters = (type.parameters ?? []).map((each) => {
    const value = each.kind === "pointer" ? { ...each, isReference: undefined } : each;
    return variable(addParameter(enclosing, "", value, token), token);
  });
  closeFunction(enclosing, type, token, block(token, write(inside, parameters)));
  return entity;
}

export function returning(value: Expression): Statement {
  return { kind: "return", token: value.token, value };
}
