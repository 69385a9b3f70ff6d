/** Who may use a class's private and protected members, and its private and protected bases. */
import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Access, Base, Class } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";

/** One use of a member. */
export interface MemberUse {
  /** As messages call it. */
  readonly name: string;
  readonly access: Access;
  /** The class in which it was looked for, and the base, or the class itself, that has it. */
  readonly namedIn: Class;
  readonly holder: Class;
  /** The class of the object, if the member needs one. */
  readonly through?: Class;
}

const OPENNESS: readonly Access[] = ["private", "protected", "public"];

function classesAround(c: Context): Class[] {
  const classes: Class[] = [];
  for (let scope = c.scope; scope.outer; scope = scope.outer) {
    if (scope.owner) classes.push(scope.owner);
  }
  return classes;
}

function isMemberOrFriend(c: Context, type: Class): boolean {
  if (c.unit.settings.seesAll) return true;
  const routine = c.enclosing?.routine;
  if (routine && type.friends.has(routine)) return true;
  return classesAround(c).some((around) => around === type || type.friends.has(around));
}

/** A derived class may use a protected member, but only in objects of its own kind. */
function isHeir(c: Context, base: Class, through: Class | undefined): boolean {
  const heirs = through ? through.subobjects.map(({ type }) => type) : classesAround(c);
  return heirs.some((heir) => heir.derivesFrom(base) && isMemberOrFriend(c, heir));
}

function mayUse(c: Context, type: Class, access: Access, through: Class | undefined): boolean {
  if (access === "public" || isMemberOrFriend(c, type)) return true;
  return access === "protected" && isHeir(c, type, through);
}

/** What a member is in a derived class. A private one is out of its reach. */
function inherited(access: Access, path: readonly Base[]): Access | undefined {
  let result = access;
  for (const base of path.toReversed()) {
    if (result === "private") return undefined;
    result = OPENNESS[Math.min(OPENNESS.indexOf(result), OPENNESS.indexOf(base.access))];
  }
  return result;
}

/** A member can be used as a member of this class, or as a member of a base that can be seen from here. */
function mayReach(c: Context, type: Class, path: readonly Base[], access: Access, through?: Class): boolean {
  const here = inherited(access, path);
  if (here && mayUse(c, type, here, through)) return true;
  const [first, ...rest] = path;
  return (
    first !== undefined && mayUse(c, type, first.access, undefined) && mayReach(c, first.type, rest, access, through)
  );
}

function pathsTo(derived: Class, base: Class): (readonly Base[])[] {
  return derived.subobjects.filter(({ type }) => type === base).map(({ path }) => path);
}

export function isAccessible(c: Context, { access, namedIn, holder, through }: MemberUse): boolean {
  if (access === "public" && namedIn === holder) return true;
  return pathsTo(namedIn, holder).some((path) => mayReach(c, namedIn, path, access, through));
}

/** The fault is noted and compiling goes on, since the meaning is clear. */
export function checkAccess(c: Context, use: MemberUse, token: Token): void {
  const { name, access, namedIn, holder } = use;
  if (isAccessible(c, use)) return;
  if (access === "public") c.reporter.error(token, "hiddenByBase", name, namedIn.tag, holder.tag);
  else c.reporter.error(token, access === "private" ? "privateMember" : "protectedMember", name, holder.tag);
}

export function checkBaseAccess(c: Context, derived: Class, base: Class, token: Token): void {
  const isOpen = pathsTo(derived, base).some((path) => mayReach(c, derived, path, "public"));
  if (!isOpen) fail(token, "privateBase", derived.tag, base.tag);
}
