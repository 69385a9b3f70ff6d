/** Works out a rename, and proves it: the renamed project is read again, and every name must mean what it meant. */
import { headerDeclaring } from "../compiler/headers.ts";
import { C_KEYWORDS, CPP_KEYWORDS } from "../compiler/parser/keywords.ts";
import { allDeclarations } from "../compiler/prototype-texts.ts";
import type { Pair } from "../program/language.ts";
import { isCpp } from "../program/project.ts";
import { Refusal } from "../program/refusal.ts";
import { type Edit, edited, movedOffset } from "./edits.ts";
import { isGlobal, ProjectIndex, type ProjectSymbol, withRole } from "./project-index.ts";
import type { Reader, Texts } from "./reader.ts";
import { NO_NAME, type Span, type Spot } from "./symbols.ts";

const WORDS = {
  unknown: ["The compiler finds no declaration of {0} here.", "编译器在这里找不到 {0} 的声明。"],
  library: ["{0} is a name of the library.", "{0} 是库中的名字。"],
  main: ["A program starts at main, so that name must stay.", "程序从 main 开始执行，这个名字不能改。"],
  pasted: [
    "A macro puts the name {0} together with ##, so it cannot be renamed.",
    "{0} 这个名字由宏用 ## 拼接而成，无法重命名。",
  ],
  shared: [
    "At {1}, {0} stands for several different things, so it cannot be renamed for one of them.",
    "{1} 处的 {0} 同时指代几个不同的对象，无法只为其中一个重命名。",
  ],
  spelling: [
    "A name has up to 32 letters, digits and _, and does not begin with a digit.",
    "名字由英文字母、数字和 _ 组成，最多 32 个字符，且不能以数字开头。",
  ],
  same: ["That is the name that it has.", "新名字与原名字相同。"],
  keyword: ["{0} is a keyword.", "{0} 是关键字。"],
  clash: ["That would clash with the {0} at {1}.", "这会与 {1} 处的 {0} 冲突。"],
  breaks: ["With the name {0} the program would not mean the same.", "改名为 {0} 后，程序的含义会改变。"],
} satisfies Record<string, Pair>;

export interface Renaming {
  /** By the file. */
  readonly edits: ReadonlyMap<string, readonly Edit[]>;
  /** The places with the old name whose meaning is not known, as "MAIN.C:12". They are left as they are. */
  readonly left: readonly string[];
}

function placeName(texts: Texts, { file, offset }: Spot): string {
  const line = (texts.get(file) ?? "").slice(0, offset).split("\n").length;
  return `${file.slice(file.indexOf("/") + 1)}:${line}`;
}

function isLibraryName(name: string): boolean {
  return allDeclarations().has(name) || headerDeclaring(name, false) !== undefined;
}

function isLinked(symbol: ProjectSymbol): boolean {
  return isGlobal(symbol) && [...symbol.parts].some(({ link }) => link);
}

function isPasted({ parts }: ProjectSymbol): boolean {
  return [...parts].some((part) => part.isPasted);
}

/** The symbol at a spot, if it can have another name. Throws a `Refusal`. */
export function renamable(index: ProjectIndex, texts: Texts, spot: Spot): ProjectSymbol {
  const token = index.nameAt(spot);
  if (!token || C_KEYWORDS.has(token.text)) throw new Refusal(NO_NAME);
  const { text: name } = token;
  const [symbol] = index.symbolsAt({ ...spot, offset: token.offset });
  if (!symbol) throw new Refusal(isLibraryName(name) ? WORDS.library : WORDS.unknown, name);
  if (isPasted(symbol)) throw new Refusal(WORDS.pasted, name);
  const isDefined = withRole([symbol], "definition").length > 0;
  const isLibrarys = [...symbol.parts].some(({ isFromLibrary }) => isFromLibrary);
  if (!isDefined && (isLibrarys || (symbol.kind === "function" && isLibraryName(name) && isLinked(symbol)))) {
    throw new Refusal(WORDS.library, name);
  }
  if (symbol.occurrences.every(({ role }) => role === "use")) {
    throw new Refusal(isLibraryName(name) ? WORDS.library : WORDS.unknown, name);
  }
  if (name === "main" && isGlobal(symbol)) throw new Refusal(WORDS.main);
  const shared = symbol.occurrences.find((each) => index.symbolsAt(each).length > 1);
  if (shared) throw new Refusal(WORDS.shared, name, placeName(texts, shared));
  return symbol;
}

function checkSpelling(reader: Reader, symbol: ProjectSymbol, name: string): void {
  const hasCpp = reader.programs.some((program) => program.sources.some((source) => isCpp(source, program)));
  if (!/^[A-Za-z_]\w{0,31}$/.test(name)) throw new Refusal(WORDS.spelling);
  if (name === symbol.name) throw new Refusal(WORDS.same);
  if ((hasCpp ? CPP_KEYWORDS : C_KEYWORDS).has(name) || name === "asm") throw new Refusal(WORDS.keyword, name);
  if (isGlobal(symbol) && isLibraryName(name)) throw new Refusal(WORDS.library, name);
}

/** Whether all that was one symbol is still one, with nothing added from another. */
function isIntact(symbol: ProjectSymbol, after: ProjectIndex, moved: (spot: Spot) => Spot): boolean {
  const [first, ...others] = symbol.occurrences.map((each) => after.symbolsAt(moved(each)));
  if (!first) return true;
  return first.some(
    (each) =>
      each.occurrences.length === symbol.occurrences.length &&
      isPasted(each) === isPasted(symbol) &&
      others.every((meanings) => meanings.includes(each)),
  );
}

function firstDeclaration({ occurrences }: ProjectSymbol): Span {
  return occurrences.find(({ role }) => role !== "use") ?? occurrences[0];
}

/** Throws a `Refusal`. Either way the reader is left with the renamed texts. */
export function rename(reader: Reader, index: ProjectIndex, spot: Spot, name: string): Renaming {
  const { texts, programs } = reader;
  const symbol = renamable(index, texts, spot);
  checkSpelling(reader, symbol, name);
  const clash = (other: Spot): Refusal => new Refusal(WORDS.clash, name, placeName(texts, other));
  const namesakes = index.symbols.filter((each) => each.name === name && each.occurrences.length > 0);
  const rival = isLinked(symbol) ? namesakes.find(isLinked) : undefined;
  if (rival) throw clash(firstDeclaration(rival));
  const [unreadNamesake] = index.unread(name);
  const left = [...new Set(index.unreadOf(symbol).map((span) => placeName(texts, span)))];

  const edits = new Map<string, Edit[]>(symbol.occurrences.map(({ file }) => [file, []]));
  for (const { file, offset, length } of symbol.occurrences) {
    edits.get(file)?.push({ from: offset, to: offset + length, insert: name });
  }
  reader.update(programs, new Map(Array.from(texts, ([file, text]) => [file, edited(text, edits.get(file) ?? [])])));
  const after = new ProjectIndex(reader);
  const moved = ({ file, offset }: Spot): Spot => ({ file, offset: movedOffset(offset, edits.get(file) ?? []) });
  const atRisk = [symbol, ...namesakes, ...index.symbols.filter(isPasted)];
  const harmed = atRisk.filter((each) => !isIntact(each, after, moved));
  if (harmed.length === 0 && after.errors <= index.errors) return { edits, left };

  const sharesFile = ({ occurrences }: ProjectSymbol): boolean => occurrences.some(({ file }) => edits.has(file));
  const culprit = namesakes.find((each) => harmed.includes(each)) ?? namesakes.find(sharesFile);
  if (culprit) throw clash(firstDeclaration(culprit));
  if (isLibraryName(name)) throw new Refusal(WORDS.library, name);
  throw unreadNamesake ? clash(unreadNamesake) : new Refusal(WORDS.breaks, name);
}
