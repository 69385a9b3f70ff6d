/** A free font stands in here for each standard one that a program opens and lacks. The copy gets them as files. */
import { CharacterRom, type FontLoader } from "../../bios/character-rom.ts";
import { dosName } from "../../bios/dos-names.ts";
import { splitPath } from "../../bios/paths.ts";
import { NOTICES_OF_FONTS } from "../../fonts/notices.ts";
import { readsUcdosLayout } from "../compiler/font-layout.ts";
import type { Pair } from "../program/language.ts";
import { some } from "../project/notes.ts";
import { noticeIn } from "../runtime/hanzi/packing.ts";
import { isStandardFont, sourceOfStandIn, standInFor } from "../runtime/hanzi/standard-fonts.ts";
import { dosLines } from "./dos-text.ts";
import { type Draft, OUTSIDE } from "./draft.ts";
import { isOpened, splitFixed } from "./paths.ts";
import type { Literal } from "./source-text.ts";

const WORDS = {
  added: [
    "Free fonts were added, with their notices in the folder NOTICES: {0}.",
    "已加入免费字库，其许可声明在 NOTICES 文件夹中：{0}。",
  ],
  joined: [
    "The program joins {0} to a folder's name as it runs. Move that font into the folder.",
    "程序在运行时把 {0} 接在某个文件夹名之后，请把该字库移到那个文件夹中。",
  ],
} satisfies Record<string, Pair>;

const NOTICES = "NOTICES/";
const STYLE_LETTERS = [..."SHKFT"];

export interface FontSource {
  fonts: FontLoader;
  /** Reads one of the package's own files. */
  read(url: URL): Promise<Uint8Array>;
}

/** The standard fonts that a name may mean. In "HZK%d%c", the size is any number that the program has. */
function fontsMeantBy(name: string, numbers: readonly string[]): string[] {
  if (!/^(HZ|ASC)/i.test(name)) return [];
  const sized = name.includes("%d") ? numbers.map((number) => name.replace("%d", number)) : [name];
  const styled = name.includes("%c")
    ? sized.flatMap((each) => STYLE_LETTERS.map((letter) => each.replace("%c", letter)))
    : sized;
  return styled.flatMap((each) => dosName(each) ?? []).filter(isStandardFont);
}

/** Where a font that a string names has to be put. Undefined if the project has it. */
function placeFor(draft: Draft, literal: Literal, font: string): string | undefined {
  const { folder } = splitFixed(literal.value);
  const mayBeJoined = !isOpened(literal) || literal.isContinuation;
  if (mayBeJoined && [...draft.files.keys()].some((path) => dosName(path) === font)) {
    if (folder === "" || literal.isContinuation || /\s/.test(folder)) return undefined;
  }
  const meant = draft.folderMeantBy(folder, font);
  const place = meant === undefined || meant === OUTSIDE ? draft.start : meant;
  return draft.fileIn(place, font) === undefined ? place : undefined;
}

/** Two of the licences ask for a word on how and when a font was changed, which a bare font has no room for. */
async function addNotices(
  draft: Draft,
  fonts: readonly string[],
  rom: CharacterRom,
  read: FontSource["read"],
): Promise<void> {
  const lines = ["These fonts are free. They only have the names and the layout of the commercial ones.", ""];
  const notices = new Map<string, URL>();
  for (const font of fonts) {
    const source = sourceOfStandIn(font);
    const own = NOTICES_OF_FONTS.get(source) ?? [];
    const names = own.map(({ name }) => name);
    lines.push(
      `${font} is Turbo VGA's ${source}, in the size and layout that its name stands for. See ${names.join(" and ")}.`,
    );
    if (source.endsWith(".HZK")) lines.push(noticeIn(rom.required(source)).trim());
    lines.push("");
    for (const { name, url } of own) notices.set(name, url);
  }
  draft.add(`${NOTICES}FONTS.TXT`, dosLines(lines));
  for (const [name, url] of notices) draft.add(NOTICES + name, await read(url));
}

/** Says whether the program draws Chinese from fonts, its own or ours. */
export async function addFonts(draft: Draft, { fonts, read }: FontSource): Promise<boolean> {
  const rom = new CharacterRom(fonts);
  const tokens = draft.program.flatMap((source) => source.tokens);
  const numbers = [...new Set(tokens.filter(({ kind }) => kind === "number").map(({ text }) => text))];
  const isUcdos = draft.program.some((source) => readsUcdosLayout(source.tokens));
  const added = new Set<string>();
  let opensFonts = false;
  for (const literal of draft.program.flatMap(({ literals }) => literals)) {
    for (const font of fontsMeantBy(splitPath(literal.value).name, numbers)) {
      opensFonts = true;
      const place = placeFor(draft, literal, font);
      if (place === undefined) continue;
      draft.add(place + font, standInFor(font, rom, isUcdos));
      added.add(font);
      if (literal.isContinuation) draft.warn(WORDS.joined, font);
    }
  }
  if (added.size > 0) {
    await addNotices(draft, [...added], rom, read);
    draft.tell(WORDS.added, some([...added]));
  }
  return opensFonts;
}
