/** How each real compiler lies on a DOS drive. Every folder but the usual ones is a path from the installation's own. */
import type { Dialect } from "../program/dialect.ts";

export interface Installation {
  /** Where it is most often installed, the likeliest first. */
  readonly usualFolders: readonly string[];
  readonly programs: string;
  readonly drivers: string;
  readonly compiler: string;
  readonly ide: string;
  /** Otherwise its project file is a list of names, which holds no options. */
  readonly hasBinaryPrj: boolean;
}

export const INSTALLATIONS: Readonly<Record<Dialect, Installation>> = {
  tc2: {
    usualFolders: ["C:\\TC", "C:\\TURBOC2", "C:\\TC20"],
    programs: "",
    drivers: "",
    compiler: "TCC",
    ide: "TC",
    hasBinaryPrj: false,
  },
  tc3: {
    usualFolders: ["C:\\TURBOC3", "C:\\TC", "C:\\TC30"],
    programs: "\\BIN",
    drivers: "\\BGI",
    compiler: "TCC",
    ide: "TC",
    hasBinaryPrj: true,
  },
  bc31: {
    usualFolders: ["C:\\BORLANDC", "C:\\BC31", "C:\\BC"],
    programs: "\\BIN",
    drivers: "\\BGI",
    compiler: "BCC",
    ide: "BC",
    hasBinaryPrj: true,
  },
};
