/**
 * A call of C++ as a call of C. The hidden arguments come first:
 *
 *   this       for a member function
 *   result     where to build the value, if its class has a constructor or a destructor
 *   isWhole    for a constructor of a class with virtual bases: whether it is to build them
 */

import type { Token } from "../lexer.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { copies, fullName, type Routine, signatureOf } from "../symbols/routines.ts";
import { type Entity, type Expression, hasUpdate, node } from "../tree/ast.ts";
import { isFixed, number, share } from "../tree/build.ts";
import { type FunctionType, INT, type Type, VOID, withoutConst } from "../types.ts";
import { throughReference } from "./conversions.ts";
import { temporary } from "./temporaries.ts";
import { virtualFunction } from "./virtuals.ts";

export interface Arguments {
  readonly self?: Expression;
  readonly isWhole?: boolean;
  readonly isVirtual?: boolean;
  /** Already as C passes them. */
  readonly args: readonly Expression[];
  readonly token: Token;
}

/** An object that is more than its bytes must be built where it will stay. */
export function isPassedByAddress(type: Class): boolean {
  return type.destructor?.isTrivial === false || type.constructors.some((each) => copies(each) && !each.isTrivial);
}

export function isReturnedByAddress(type: Type): boolean {
  const named = classOf(type);
  return named !== undefined && (named.hasConstructor || isPassedByAddress(named));
}

export function takesIsWhole({ role, owner }: Routine): boolean {
  return role === "constructor" && owner !== undefined && owner.virtualBases.size > 0;
}

/** Whether it is one of the C library's, which a header declares and does not define. */
export function isWrittenInC({ token, owner, define, name }: Routine): boolean {
  return token.source.system && !owner && !define && !name.startsWith("operator");
}

export function loweredParameter(c: Context, type: Type): Type {
  const named = classOf(type);
  return named && isPassedByAddress(named) ? c.referenceTo(type) : type;
}

export function loweredType(c: Context, type: FunctionType, self?: Class, isWhole = false): FunctionType {
  const byAddress = isReturnedByAddress(type.returns);
  const parameters = [
    ...(self ? [c.pointerTo(self)] : []),
    ...(byAddress ? [c.pointerTo(type.returns)] : []),
    ...(isWhole ? [INT] : []),
    ...(type.parameters ?? []).map((each) => loweredParameter(c, each)),
  ];
  const returns = byAddress ? VOID : withoutConst(type.returns);
  return { kind: "function", returns, parameters: type.parameters && parameters, variadic: type.variadic };
}

export function loweredTypeOf(c: Context, routine: Routine): FunctionType {
  return loweredType(c, routine.type, routine.hasThis ? routine.owner : undefined, takesIsWhole(routine));
}

function linkedEntity(c: Context, routine: Routine): Entity {
  const { token, linkage } = routine;
  const type = loweredTypeOf(c, routine);
  if (linkage === "c" || isWrittenInC(routine)) return c.globals.external(token, type);
  if (linkage === "file") return c.globals.add(fullName(routine), type, token);
  const maker = token.source.system ? "library" : "program";
  return c.globals.shared(`${maker} ${signatureOf(routine)}`, fullName(routine), type, token);
}

/** The function of C that it becomes. A body that was put off is compiled if that is ever used. */
export function entityOf(c: Context, routine: Routine): Entity {
  if (routine.entity) return routine.entity;
  const entity = linkedEntity(c, routine);
  routine.entity = entity;
  c.globals.whenUsed(entity, () => {
    if (entity.defined || !routine.define) return;
    if (routine.token.source.system && c.globals.borrow(entity)) return;
    // Other files may have a copy too.
    entity.isOptional = true;
    routine.define();
  });
  return entity;
}

export function usedFunction(c: Context, entity: Entity, token: Token, type: Type = entity.type): Expression {
  c.use(entity, token);
  return node({ kind: "variable", entity }, type, token);
}

export function functionValue(c: Context, routine: Routine, token: Token): Expression {
  return usedFunction(c, entityOf(c, routine), token, routine.type);
}

export function plainCall(
  callee: Expression,
  signature: FunctionType,
  args: readonly Expression[],
  token: Token,
): Expression {
  return node({ kind: "call", callee, signature, args: [...args] }, signature.returns, token);
}

/** Calls a function that the compiler has written. */
export function callEntity(c: Context, entity: Entity, args: readonly Expression[], token: Token): Expression {
  if (entity.type.kind !== "function") throw new Error("The compiler called a variable.");
  return plainCall(usedFunction(c, entity, token), entity.type, args, token);
}

/** A real call works its arguments out from right to left. An inline one holds each in turn, from left to right. */
function fromLeftToRight(args: readonly Expression[], call: (args: readonly Expression[]) => Expression): Expression {
  const first = args.findIndex((each) => !isFixed(each));
  const isAlone = first === args.findLastIndex((each) => !isFixed(each));
  if (first < 0 || (isAlone && !hasUpdate(args[first]))) return call(args);
  return share(args[first], (shared) => fromLeftToRight(args.with(first, shared), call));
}

function withResult(c: Context, returns: Type, given: Arguments, call: (args: Expression[]) => Expression): Expression {
  const { self, args, token } = given;
  const before = self ? [self] : [];
  if (isReturnedByAddress(returns))
    return temporary(c, returns, token, (address) => call([...before, address, ...args]));
  return throughReference(call([...before, ...args]));
}

export function invoke(c: Context, routine: Routine, given: Arguments): Expression {
  const { token, isVirtual, isWhole } = given;
  const signature = loweredTypeOf(c, routine);
  const flags = takesIsWhole(routine) ? [number(Number(isWhole), INT, token)] : [];
  return withResult(c, routine.type.returns, { self: given.self, args: [...flags, ...given.args], token }, (args) => {
    const [self, ...rest] = args;
    if (isVirtual) {
      return share(self, (shared) =>
        plainCall(virtualFunction(c, shared, routine, signature), signature, [shared, ...rest], token),
      );
    }
    const callee = usedFunction(c, entityOf(c, routine), token, signature);
    const call = (values: readonly Expression[]): Expression => plainCall(callee, signature, values, token);
    return routine.isExpanded ? fromLeftToRight(args, call) : call(args);
  });
}

/** Of a pointer to a member function: its class, and what fetches the pointer before the call. */
interface Through {
  readonly owner: Class;
  around(call: Expression): Expression;
}

export function invokePointer(
  c: Context,
  callee: Expression,
  type: FunctionType,
  given: Arguments,
  through?: Through,
): Expression {
  const signature = loweredType(c, type, through?.owner);
  return withResult(c, type.returns, given, (args) => {
    const call = plainCall(callee, signature, args, given.token);
    return through ? through.around(call) : call;
  });
}
