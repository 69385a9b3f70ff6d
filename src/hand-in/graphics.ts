/**
 * BGI's drivers and stroke fonts are built in here. The real library reads them from files, in the folder that
 * `initgraph` is given or else in the current one. They are Borland's, so the copy takes them from the compiler.
 */
import { dosName } from "../../bios/dos-names.ts";
import { isAbsolute } from "../../bios/home.ts";
import type { Pair } from "../program/language.ts";
import { type Draft, OUTSIDE } from "./draft.ts";
import type { Installation } from "./installations.ts";
import { quoted } from "./source-text.ts";

const WORDS = {
  folder: [
    "initgraph is given the compiler's folder of drivers, {0}. If that is elsewhere, MAKE.BAT copies them.",
    "initgraph 的路径已改为编译器的驱动程序文件夹 {0}。如果不在那里，MAKE.BAT 会把驱动程序复制过来。",
  ],
  noDriver: [
    "The program needs {0}, which the project does not have and the compiler does not come with. Put it beside the program.",
    "程序需要 {0}，但项目中没有，编译器也不自带。请把它放在程序旁边。",
  ],
} satisfies Record<string, Pair>;

/** By the name under which a program registers it, the file that BGIOBJ makes an object of. */
const LINKED_FILES: ReadonlyMap<string, string> = new Map([
  ["EGAVGA_driver", "EGAVGA"],
  ["CGA_driver", "CGA"],
  ["Herc_driver", "HERC"],
  ["ATT_driver", "ATT"],
  ["PC3270_driver", "PC3270"],
  ["IBM8514_driver", "IBM8514"],
  ["triplex_font", "TRIP"],
  ["small_font", "LITT"],
  ["sansserif_font", "SANS"],
  ["gothic_font", "GOTH"],
  ["script_font", "SCRI"],
  ["simplex_font", "SIMP"],
  ["triplex_scr_font", "TSCR"],
  ["complex_font", "LCOM"],
  ["european_font", "EURO"],
  ["bold_font", "BOLD"],
]);

export interface LinkedFile {
  /** Such as EGAVGA or TRIP. */
  stem: string;
  isFar: boolean;
}

export interface GraphicsNeeds {
  /** The compiler's files that the program may read as it runs. */
  copied: string[];
  linked: LinkedFile[];
}

/** So the program finds them when the IDE has built it, too. */
function pointToCompiler(draft: Draft, { usualFolders, drivers }: Installation): void {
  const folder = usualFolders[0] + drivers;
  let isChanged = false;
  for (const source of draft.program) {
    for (const literal of source.literals.filter(({ callee }) => callee === "initgraph")) {
      const meant = draft.folderMeantBy(literal.value);
      const isOwn = meant !== undefined && meant !== OUTSIDE;
      const hasDrivers = (place: string): boolean =>
        [...draft.files.keys()].some(
          (path) => path.startsWith(place) && /^[^/]+\.BGI$/i.test(path.slice(place.length)),
        );
      const mayBeCompilers = !isOwn && (isAbsolute(literal.value) || literal.value.includes(".."));
      if (mayBeCompilers || hasDrivers(isOwn ? meant : draft.start)) continue;
      source.replace(literal, quoted(folder));
      isChanged = true;
    }
  }
  if (isChanged) draft.tell(WORDS.folder, folder);
}

/** Puts a driver such as SVGA256 where it is found whatever path `initgraph` is given. Gives those that are lacking. */
export function addUserDrivers(draft: Draft): string[] {
  const literals = draft.program.flatMap((source) => source.literals);
  const drivers = literals.filter(({ callee }) => callee === "installuserdriver");
  const names = new Set(drivers.map(({ value }) => `${dosName(value)?.split(".")[0]}.BGI`));
  return [...names].filter((name) => {
    if (draft.fileIn(draft.start, name) !== undefined) return false;
    const [, contents] = [...draft.files].find(([path]) => dosName(path) === name) ?? [];
    if (contents) draft.add(draft.start + name, contents);
    else draft.warn(WORDS.noDriver, name);
    return !contents;
  });
}

export function mendGraphics(draft: Draft, installation: Installation, lacking: readonly string[]): GraphicsNeeds {
  if (!draft.uses("initgraph")) return { copied: [], linked: [] };
  pointToCompiler(draft, installation);
  const linked = [...LINKED_FILES].flatMap(([name, stem]) =>
    [false, true].filter((isFar) => draft.uses(isFar ? `${name}_far` : name)).map((isFar) => ({ stem, isFar })),
  );
  const fonts = draft.uses("settextstyle") ? [...LINKED_FILES].filter(([name]) => name.endsWith("_font")) : [];
  return { copied: ["EGAVGA.BGI", "CGA.BGI", ...lacking, ...fonts.map(([, stem]) => `${stem}.CHR`)], linked };
}
