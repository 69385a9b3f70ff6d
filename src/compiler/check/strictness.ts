/** Where the three compilers differ in what they refuse and warn of. Each row was found by a probe under each. */
import type { Dialect } from "../../program/dialect.ts";

export interface Strictness {
  // Text
  readonly hasSlashComments: boolean;
  /** A directive goes on past a line end that has no carriage return. */
  readonly needsCarriageReturns: boolean;
  readonly hasWideLiterals: boolean;
  readonly takesEmptyCharacter: boolean;
  /** How many underscores may stand before `far` and its kin. */
  readonly underscoresInKeywords: 0 | 1 | 2;
  readonly hasOwnAssembler: boolean;

  // Declarations
  readonly takesLabelAtEnd: boolean;
  readonly takesTypedefTwice: boolean;
  readonly takesEmptyStruct: boolean;
  /** A parameter may be written `int a[][]`. */
  readonly takesOpenRows: boolean;
  /** A function that is declared in one function keeps that type for a call in the next. */
  readonly remembersInnerDeclarations: boolean;
  /** A function that was called or declared without a prototype may not then have a `float` parameter. */
  readonly mindsFloatParameters: boolean;
  /** In C++, the body of a loop is a scope even without braces, and it or a branch may be a declaration. */
  readonly bodiesAreScopes: boolean;

  // Expressions
  /** Only a warning is given for a number passed for a pointer, a pointer assigned to a `char`, and unlike ones in `?:`. */
  readonly mixesPointersFreely: boolean;
  /** The codes of the warnings for a pointer compared with a number, and with a pointer of another type. */
  readonly comparedWithNumber: "cpt" | "rpt";
  readonly comparedWithOtherPointer: "sus" | "cpt";
  /** A `const` struct cannot be passed for a plain one, and a `const` parameter differs from a plain one. */
  readonly mindsConstValues: boolean;
  readonly refusesConstantOverZero: boolean;
  /** A call to the graphics library without its header is a near one, which does not link. */
  readonly graphicsNeedsHeader: boolean;

  // Warnings
  readonly warnsOfMissingResult: boolean;
  readonly warnsOfFixedConditions: boolean;
  readonly warnsOfMissingPrototypes: boolean;
  /** `pia` is given for `!(a = b)` too. */
  readonly warnsOfNegatedAssignment: boolean;
  /** In C, `getchar();` gets `eff`, for a part of the macro. */
  readonly warnsOfIgnoredCharacter: boolean;
}

const TURBO_C: Strictness = {
  hasSlashComments: false,
  needsCarriageReturns: true,
  hasWideLiterals: false,
  takesEmptyCharacter: true,
  underscoresInKeywords: 0,
  hasOwnAssembler: false,
  takesLabelAtEnd: false,
  takesTypedefTwice: false,
  takesEmptyStruct: true,
  takesOpenRows: true,
  remembersInnerDeclarations: false,
  mindsFloatParameters: false,
  bodiesAreScopes: false,
  mixesPointersFreely: true,
  comparedWithNumber: "cpt",
  comparedWithOtherPointer: "sus",
  mindsConstValues: true,
  refusesConstantOverZero: true,
  graphicsNeedsHeader: false,
  warnsOfMissingResult: false,
  warnsOfFixedConditions: false,
  warnsOfMissingPrototypes: false,
  warnsOfNegatedAssignment: true,
  warnsOfIgnoredCharacter: false,
};

const TURBO_CPP: Strictness = {
  hasSlashComments: true,
  needsCarriageReturns: false,
  hasWideLiterals: true,
  takesEmptyCharacter: false,
  underscoresInKeywords: 1,
  hasOwnAssembler: true,
  takesLabelAtEnd: true,
  takesTypedefTwice: true,
  takesEmptyStruct: false,
  takesOpenRows: false,
  remembersInnerDeclarations: true,
  mindsFloatParameters: true,
  bodiesAreScopes: false,
  mixesPointersFreely: false,
  comparedWithNumber: "rpt",
  comparedWithOtherPointer: "cpt",
  mindsConstValues: false,
  refusesConstantOverZero: false,
  graphicsNeedsHeader: true,
  warnsOfMissingResult: true,
  warnsOfFixedConditions: true,
  warnsOfMissingPrototypes: false,
  warnsOfNegatedAssignment: false,
  warnsOfIgnoredCharacter: true,
};

const BORLAND_CPP: Strictness = {
  ...TURBO_CPP,
  underscoresInKeywords: 2,
  bodiesAreScopes: true,
  warnsOfMissingPrototypes: true,
};

export const STRICTNESS: Readonly<Record<Dialect, Strictness>> = { tc2: TURBO_C, tc3: TURBO_CPP, bc31: BORLAND_CPP };
