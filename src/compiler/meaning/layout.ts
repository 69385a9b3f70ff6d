/**
 * Where the parts of an object lie, as Turbo C++ 3.0 places them. Nothing is padded, but for the switch -a.
 *
 *   the bases, in order      a virtual one is only a word here, its link, which holds the distance to it
 *   more links               for the virtual bases of virtual bases
 *   the table pointer        if there are virtual functions, and the first base has no such pointer to share
 *   the data members
 *   the virtual bases        only in a whole object, not in one that is a base
 */
import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_BASES, MAX_OBJECT_BYTES } from "../limits.ts";
import { type Base, type Class, classOf, type Field, type Subobject } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { overrides } from "../symbols/routines.ts";
import { type Member, type PointerType, pointerTo, sizeOf, type Type, VOID } from "../types.ts";

export const WORD_BYTES = 2;
export const WORD_BITS = 16;

function seenThrough(base: Base, part: Subobject): Subobject {
  const path = [base, ...part.path];
  if (part.root) return { ...part, path };
  return base.isVirtual ? { ...part, path, root: base.type } : { ...part, path, offset: base.offset + part.offset };
}

/** A base's virtual bases are built before it is. */
function addVirtualBases(owner: Class): void {
  const links = new Map<Class, number>();
  for (const { type, offset } of owner.bases.filter(({ isVirtual }) => !isVirtual)) {
    for (const [base, { link }] of type.virtualBases) links.set(base, links.get(base) ?? offset + link);
  }
  for (const { type, offset } of owner.bases.filter(({ isVirtual }) => isVirtual)) links.set(type, offset);
  for (const { type, isVirtual } of owner.bases) {
    for (const base of [...type.virtualBases.keys(), ...(isVirtual ? [type] : [])]) {
      if (owner.virtualBases.has(base)) continue;
      owner.virtualBases.set(base, { link: links.get(base) ?? owner.ownSize, offset: 0, hasCorrection: false });
      if (!links.has(base)) owner.ownSize += WORD_BYTES;
    }
  }
}

/** Done before the members are read, since these may name the bases' members. */
export function placeBases(owner: Class, token: Token): void {
  for (const base of owner.bases) {
    base.offset = owner.ownSize;
    owner.ownSize += base.isVirtual ? WORD_BYTES : base.type.ownSize;
    owner.subobjects.push(...base.type.subobjects.map((part) => seenThrough(base, part)));
    if (owner.subobjects.length > MAX_BASES + 1) fail(token, "tooManyBases", MAX_BASES);
  }
  addVirtualBases(owner);
}

/** The tables lie in the data segment, so a near pointer reaches them in every model that has only one. */
export function tablePointerTo(c: Context, rows: Type): PointerType {
  return pointerTo(rows, c.unit.settings.model.name === "huge" ? "far" : "near");
}

/** A new virtual function gets a row after those of the first base. */
function placeTablePointer(c: Context, owner: Class): void {
  const own = owner.routines.filter(({ isVirtual }) => isVirtual);
  if (own.length === 0 && owner.bases.every(({ type }) => type.tablePointer === undefined)) return;
  const [first] = owner.bases;
  const sharer = first && !first.isVirtual && first.type.tablePointer !== undefined ? first.type : undefined;
  const inherited = sharer?.virtuals ?? [];
  owner.virtuals = [...inherited, ...own.filter((routine) => !inherited.some((row) => overrides(routine, row)))];
  owner.tablePointer = sharer?.tablePointer ?? owner.ownSize;
  if (!sharer) owner.ownSize += tablePointerTo(c, VOID).size;
}

/** A bit-field starts in the first byte from which it fits in one word. An aligned one shares only its like's word. */
function firstBit({ width, isAligned }: Field, free: number, previous: Field | undefined): number {
  const grain = isAligned ? WORD_BITS : 8;
  const mayShare = !isAligned || Boolean(previous?.width);
  const fits = width && mayShare && (free % grain) + width <= WORD_BITS;
  return fits ? free : Math.ceil(free / grain) * grain;
}

function placeFields(owner: Class): void {
  const start = 8 * owner.ownSize;
  let bit = start;
  for (const [at, field] of owner.fields.entries()) {
    const { width } = field;
    bit = firstBit(field, owner.isUnion ? start : bit, owner.fields[at - 1]);
    field.offset = Math.floor(bit / 8);
    if (width) field.bits = { shift: bit % 8, width };
    bit += width ?? 8 * sizeOf(field.type);
    owner.ownSize = Math.max(owner.ownSize, Math.ceil(bit / 8));
  }
}

/** A constructor may call a function that overrides one of a virtual base's, before it is known where that base lies. */
function needsCorrection(owner: Class, base: Class): boolean {
  if (owner.bases.some(({ type }) => type.virtualBases.get(base)?.hasCorrection)) return true;
  const rows = base.subobjects.flatMap(({ type }) => type.virtuals).filter(({ role }) => role !== "destructor");
  return owner.hasConstructor && owner.routines.some((routine) => rows.some((row) => overrides(routine, row)));
}

export function offsetInWhole(whole: Class, { root, offset }: Subobject): number {
  return offset + ((root && whole.virtualBases.get(root)?.offset) ?? 0);
}

function membersOf({ name, type, offset, bits, width }: Field, start: number): Member[] {
  if (name) return [{ name, type, offset: start + offset, bits }];
  const union = width === undefined ? classOf(type) : undefined;
  return union?.fields.flatMap((field) => membersOf(field, start + offset)) ?? [];
}

/** What a debugger shows. A member whose name another one has taken is called as in `Shape::x`. */
function allMembers(whole: Class): Map<string, Member> {
  const shown = new Map<string, Member>();
  for (const part of whole.subobjects) {
    for (const member of part.type.fields.flatMap((field) => membersOf(field, offsetInWhole(whole, part)))) {
      const isHidden = shown.has(member.name) && shown.get(member.name)?.offset !== member.offset;
      const name = isHidden ? `${part.type.tag}::${member.name}` : member.name;
      shown.set(name, { ...member, name });
    }
  }
  return new Map([...shown].sort(([, a], [, b]) => a.offset - b.offset));
}

export function placeMembers(c: Context, owner: Class, hasEvenSize: boolean): void {
  placeTablePointer(c, owner);
  placeFields(owner);
  // Two objects of C++ never have one address.
  if (c.isCpp) owner.ownSize ||= 1;
  let size = owner.ownSize;
  for (const [base, place] of owner.virtualBases) {
    place.hasCorrection = needsCorrection(owner, base);
    place.offset = size + (place.hasCorrection ? WORD_BYTES : 0);
    size = place.offset + base.ownSize;
  }
  if (hasEvenSize) size += size % WORD_BYTES;
  if (size > MAX_OBJECT_BYTES) fail(owner.token, "objectTooLarge");
  owner.size = size;
  owner.members = allMembers(owner);
}
