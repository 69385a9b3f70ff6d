/** The compiler and the memory model that a program's author must have used. */
import type { Dialect } from "../program/dialect.ts";
import { isCpp, type MemoryModel, type ProjectOptions } from "../program/project.ts";
import type { Code } from "./code.ts";
import type { Outline } from "./outline.ts";
import type { Prj } from "./prj.ts";
import type { FoundProgram } from "./programs.ts";

const SEGMENT_BYTES = 0x10000;
/** Borland C++ makes about this much code of a token in the small model, going by the sizes that it writes into its project files. */
const CODE_BYTES_PER_TOKEN = 1.3;
/** About what the library adds to a program with graphics, files and real numbers. */
const LIBRARY_CODE_BYTES = 36_000;
/** In the small and medium models, the stack and the library's variables share the data's segment. */
const STACK_AND_LIBRARY_BYTES = 8000;

/** From this size on, about 800 lines, a program is a course design. For Borland C++ those are huge as a rule. */
const DESIGN = { sources: 3, codeBytes: 6500 };

/** The folders that the later compilers install themselves in, as a path to `BGI` or `INCLUDE` has them. */
const BORLAND_CPP_FOLDER = /(^|[\\/])(BORLANDC|BC|BC31)[\\/]/i;
const TURBO_CPP_FOLDER = /(^|[\\/])(TURBOC|TC)\w*[\\/]/i;

function codeBytes(outlines: readonly Outline[]): number {
  return CODE_BYTES_PER_TOKEN * outlines.reduce((sum, { bodyTokens }) => sum + bodyTokens, 0);
}

/** That of the strings, and of the global arrays whose sizes are plain to see. */
function dataBytes(outlines: readonly Outline[]): number {
  const constants = new Map(outlines.flatMap((outline) => [...outline.constants]));
  const lengthOf = (dimension: string): number => constants.get(dimension) ?? (Number(dimension) || 1);
  let total = outlines.flatMap(({ texts }) => texts).reduce((sum, { text }) => sum + text.length + 1, 0);
  for (const { elementBytes, dimensions } of outlines.flatMap(({ arrays }) => arrays)) {
    total += dimensions.reduce((bytes, dimension) => bytes * lengthOf(dimension), elementBytes);
  }
  return total;
}

function holds(model: MemoryModel, code: number, data: number): boolean {
  const hasOneCodeSegment = model === "small" || model === "compact";
  const hasNearData = model === "small" || model === "medium";
  if (hasOneCodeSegment && code + LIBRARY_CODE_BYTES > SEGMENT_BYTES) return false;
  return model === "huge" || data + (hasNearData ? STACK_AND_LIBRARY_BYTES : 0) <= SEGMENT_BYTES;
}

/** A `.PRJ` may say "small" of a program that cannot be linked so: it was saved before the model was changed. */
function modelOf(outlines: readonly Outline[], prj: Prj | undefined, usual: MemoryModel): MemoryModel {
  const model = prj?.model ?? usual;
  const data = prj?.switches?.includes("-Ff") ? 0 : dataBytes(outlines);
  return holds(model, codeBytes(outlines), data) ? model : "huge";
}

function dialectOf(outlines: readonly Outline[], prj: Prj | undefined, hasCpp: boolean, isDesign: boolean): Dialect {
  const texts = outlines.flatMap((outline) => outline.texts.map(({ text }) => text));
  const isLater = prj?.isBinary || hasCpp || outlines.some(({ hasLineComment }) => hasLineComment);
  for (const paths of [prj?.includeFolders ?? [], texts]) {
    if (paths.some((path) => BORLAND_CPP_FOLDER.test(path))) return "bc31";
    if (isLater && paths.some((path) => TURBO_CPP_FOLDER.test(path))) return "tc3";
  }
  if (!isLater) return "tc2";
  // An exercise in C++ stays with the compiler that it would get as a single file.
  return hasCpp && !prj?.isBinary && !isDesign ? "tc3" : "bc31";
}

/** An option that has its default is left out. */
export function inferCompilerOptions(code: Code, { sources, listing }: FoundProgram): ProjectOptions {
  const outlines = code.outlines(sources);
  const prj = listing?.prj;
  const switches = prj?.switches;
  const hasCpp = sources.some((path) => isCpp(path, { switches }));
  const isDesign = sources.length >= DESIGN.sources && codeBytes(outlines) >= DESIGN.codeBytes;
  const dialect = dialectOf(outlines, prj, hasCpp, isDesign);
  const model = modelOf(outlines, prj, isDesign && dialect === "bc31" ? "huge" : "small");
  const isDefault = dialect === (hasCpp ? "tc3" : "tc2");
  return { dialect: isDefault ? undefined : dialect, model: model === "small" ? undefined : model, switches };
}
