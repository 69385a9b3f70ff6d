/** The rules for comments, blanks, directives and the bytes of a file. */
import { fromBytes } from "../../../bios/codepage.ts";
import type { Mend, Place, SourceFile } from "../diagnostics.ts";
import { bytesOfCharacter } from "../encoding.ts";
import { type Directive, type FileText, type Filler, type Section, textOf } from "./file-text.ts";
import { type Findings, mendOf, replacement, respelling } from "./findings.ts";
import type { Strictness } from "./strictness.ts";
import { type Subject, withFolder } from "./subject.ts";

/** Headers that another has taken the place of, with all that programs use of them. */
const OLDER_HEADERS: Readonly<Record<string, string | undefined>> = {
  "malloc.h": "alloc.h",
  "memory.h": "mem.h",
  "direct.h": "dir.h",
  "search.h": "stdlib.h",
};

function asBlockComment(comment: Filler): Mend {
  const words = comment.source.text.slice(comment.offset + 2, comment.offset + comment.length);
  const inside = words.replace(/\*(?=\/)|\/(?=\*)/g, "$& ").replace(/\\?\s*$/, " ");
  return mendOf(comment, [replacement(comment, comment, `/*${inside}*/`)], "write", "/* */");
}

function refuseSlashComment({ findings, tokens }: Subject, comment: Filler): void {
  const [word, name] = comment.directive?.tokens ?? [];
  const refuse = (): void => findings.refuse(comment, "slashComment", [], asBlockComment(comment));
  if (!word || word.text === "if" || word.text === "elif") refuse();
  // In a macro it is a part of the text, and does harm where that is used. Other directives ignore their line's end.
  const use = word?.text === "define" && tokens.all.find(({ ancestry }) => ancestry?.name === name?.text && ancestry);
  if (!use) return;
  refuse();
  findings.refuse(use, "reportedHere", [comment.line]);
}

function checkFiller(subject: Subject, filler: Filler): void {
  const { findings, strictness } = subject;
  if (filler.kind === "slashComment" && !strictness.hasSlashComments) refuseSlashComment(subject, filler);
  if (filler.kind === "wideSpace" && !filler.directive) {
    findings.refuse(filler, "wideSpace", [], mendOf(filler, [replacement(filler, filler, " ")], "plainSpace"));
  }
  if (filler.kind === "widePrefix" && !strictness.hasWideLiterals && !filler.directive) {
    findings.refuse(filler, "badSpelling", ["L"], mendOf(filler, [replacement(filler, filler, "")], "remove", "L"));
  }
}

/** Tells the sections that #if has skipped: none of their tokens has come out of the preprocessor. */
function compiledSections({ tokens }: Subject, file: SourceFile): (section: Section) => boolean {
  const known = new Map<Section, boolean>();
  let read: Set<number> | undefined;
  const isCompiled = ({ depth, isSwitchedOff, offsets }: Section): boolean => {
    if (depth <= 0 || offsets.length === 0) return !isSwitchedOff;
    read ??= new Set(tokens.all.filter(({ source }) => source === file).map(({ offset }) => offset));
    return offsets.some((offset) => read?.has(offset));
  };
  return (section) => {
    if (!known.has(section)) known.set(section, isCompiled(section));
    return known.get(section) === true;
  };
}

function checkMacros(findings: Findings, directives: readonly Directive[]): void {
  const texts = new Map<string, string>();
  for (const { tokens, section } of directives) {
    const [word, name] = tokens;
    if (word?.text === "undef") texts.delete(name?.text);
    if (word?.text !== "define" || !name || section.depth > 0) continue;
    const text = tokens.map((token) => token.text).join(" ");
    if ((texts.get(name.text) ?? text) !== text) findings.warn(name, "dup", name.text);
    texts.set(name.text, text);
  }
}

export function checkTexts(subject: Subject, nestsComments: boolean): void {
  const [source, ...headers] = subject.ownFiles;
  const files = [...headers, source];
  for (const file of files) {
    const isCompiled = compiledSections(subject, file);
    for (const filler of textOf(file, nestsComments).fillers) {
      if (isCompiled(filler.section)) checkFiller(subject, filler);
    }
  }
  checkMacros(
    subject.findings,
    files.flatMap((file) => textOf(file, nestsComments).directives),
  );
}

/** The name by which the real compiler has one of our headers, if it has it. */
function realNameOf({ library }: Subject, name: string): string | undefined {
  return library.lackedHeaders.has(name) ? OLDER_HEADERS[name] : withFolder(name.replace(".iso", ""));
}

export function checkInclusion(subject: Subject, header: SourceFile, path: string, at: Place): void {
  if (!header.system) subject.ownFiles.add(header);
  if (!header.system || at.source.system) return;
  const realName = realNameOf(subject, header.name);
  if (!realName) {
    subject.findings.refuse(at, "lackedHeader", [header.name]);
    return;
  }
  subject.libraryHeaders.add(realName.replace(/^sys\/|\.h$/g, ""));
  // DOS passes over spaces, and keeps eight letters of a name.
  const asDosReads = path
    .toLowerCase()
    .replaceAll(" ", "")
    .replaceAll(/[\\/]+/g, "/");
  if (asDosReads.replace(/(\w{8})\w+/, "$1") === realName) return;
  const written = at.source.text[at.offset] === '"' ? `"${path}"` : `<${path}>`;
  const place = { ...at, length: written.length };
  // The streams of <iostream> format numbers otherwise than those of <iostream.h>.
  const isSafe = at.source.text.startsWith(written, at.offset) && !header.name.includes(".iso");
  const mend = mendOf(at, [replacement(place, place, `<${realName}>`)], "write", `<${realName}>`);
  subject.findings.refuse(place, "headerPath", [realName], isSafe ? mend : undefined);
}

/** The mends of these have no edits: it is the file's bytes that have to change. */
export function checkBytes(findings: Findings, strictness: Strictness, source: SourceFile, bytes: Uint8Array): void {
  const start = { source, line: 1, offset: 0, length: 1 };
  const mend = mendOf(start, [], "saveForDos");
  const head = fromBytes(bytes.subarray(0, 3));
  if (head === "\xef\xbb\xbf") findings.refuse(start, "byteOrderMark", [], mend);
  else if (/^(\xff\xfe|\xfe\xff)/.test(head)) findings.refuse(start, "byteOrderMark");
  if (!strictness.needsCarriageReturns) return;
  const lines = fromBytes(bytes).split("\n").slice(0, -1);
  const index = lines.findIndex((line) => /^[ \t]*#[^\r]*$/.test(line));
  if (index < 0) return;
  const offset = source.text.split("\n", index).reduce((sum, line) => sum + line.length + 1, 0);
  findings.refuse({ source, line: index + 1, offset, length: 1 }, "lineFeeds", [], mend);
}

/** In UTF-8 most characters take three bytes, and a character constant has room for two. */
export function checkCharacters(findings: Findings, { foreignCharacters }: FileText, bytes: Uint8Array): void {
  for (const token of foreignCharacters) {
    const character = token.text.slice(1, -1);
    const inUtf8 = fromBytes(new TextEncoder().encode(character));
    if (inUtf8.length <= 2 || !fromBytes(bytes).includes(`'${inUtf8}'`)) continue;
    const inDos = bytesOfCharacter(character, 437) ?? bytesOfCharacter(character, 936) ?? ["?".charCodeAt(0)];
    const escapes = inDos.map((byte) => `\\x${byte.toString(16)}`).join("");
    findings.refuse(token, "longCharacter", [token.text], respelling(token, `'${escapes}'`));
  }
}
