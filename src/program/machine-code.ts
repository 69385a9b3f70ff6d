/** Objects, libraries and assembly language, which the real compilers link and this one cannot. */
import { splitPath } from "../../bios/paths.ts";
import type { Pair } from "./language.ts";
import { filled } from "./refusal.ts";

const OWN_LIBRARY = /^(GRAPHICS|C[SMCLH]|MATH[SMCLH]|EMU|FP87)\.LIB$/i;
/** What BGIOBJ makes of a driver or a font. The name of a far one ends with F. */
const DRIVER_OR_FONT =
  /^(EGAVGA|CGA|HERC|ATT|PC3270|IBM8514|SVGA(256|64K)|TRIP|LITT|SANS|GOTH|SCRI|SIMP|TSCR|LCOM|EURO|BOLD)F?\.OBJ$/i;

const UNSUPPORTED: Pair = [
  "Not supported, and not linked: {0}. Only C and C++ source can be linked; BGI's drivers and fonts are built in.",
  "不支持链接 {0}。只能链接 C 和 C++ 源文件；BGI 的驱动程序和字体已内置。",
];

export function isMachineCode(path: string): boolean {
  return /\.(obj|lib|asm)$/i.test(path);
}

/** A sentence on those of the files that are machine code and not built in, if there are any. */
export function describeUnsupported(paths: readonly string[]): Pair[] {
  const names = paths.filter(isMachineCode).map((path) => splitPath(path).name);
  const unsupported = names.filter((name) => !OWN_LIBRARY.test(name) && !DRIVER_OR_FONT.test(name));
  return unsupported.length > 0 ? [filled(UNSUPPORTED, unsupported.join(", "))] : [];
}
