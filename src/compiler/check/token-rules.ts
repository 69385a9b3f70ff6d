/** The rules that need only the tokens, and so hold even in a file that has errors. */
import type { Mend } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { CLASS_WORDS, MODIFIERS } from "../parser/keywords.ts";
import { endOf, insertion, isWritten, mendOf, replacement, respelling } from "./findings.ts";
import type { Subject } from "./subject.ts";

/** A file stream has no `is_open`. Its buffer has, and so may a class of the program's. */
function checkIsOpen({ findings, tokens }: Subject, token: Token, at: number): void {
  const isDeclaration = ({ text, source }: Token, place: number): boolean =>
    text === token.text && !source.system && ![".", "->"].includes(tokens.at(place - 1).text);
  if (tokens.at(at - 1).text !== "." || tokens.all.some(isDeclaration)) return;
  findings.refuse(token, "lackedName", [token.text], respelling(token, "rdbuf()->is_open"));
}

function checkAssembly({ findings, strictness, tokens }: Subject, word: Token, at: number): void {
  if (!strictness.hasOwnAssembler) findings.refuse(word, "needsAssembler");
  if (!strictness.hasOwnAssembler || tokens.at(at + 1).text !== "{") return;
  const block = tokens.between(at + 2, tokens.closerOf(at + 1));
  const isLabel = ({ startsLine, text }: Token, place: number): boolean =>
    startsLine && block[place + 1]?.text === ":" && block.filter((each) => each.text === text).length > 1;
  for (const label of block.filter(isLabel)) findings.refuse(label, "labelInAssembly");
}

function checkWord(subject: Subject, token: Token, at: number): void {
  const { findings, strictness, tokens, isCpp } = subject;
  const { text } = token;
  const next = tokens.at(at + 1);
  if (text.includes("$")) findings.refuse(token, "badSpelling", ["$"]);
  else if (text === "asm") checkAssembly(subject, token, at);
  else if (MODIFIERS.has(text) && !/^_[cdes]s$/.test(text)) {
    if (text.search(/[^_]/) <= strictness.underscoresInKeywords) return;
    const plain = [text.replace(/^_+/, ""), text.slice(1)].find((each) => MODIFIERS.has(each));
    findings.refuse(token, "badSpelling", [text], plain === undefined ? undefined : respelling(token, plain));
  } else if (isCpp && text === "typename" && ["<", ","].includes(tokens.at(at - 1).text)) {
    findings.refuse(token, "badSpelling", [text], respelling(token, "class"));
  } else if (isCpp && text === "delete" && next.text === "[" && tokens.at(at + 2).text !== "]") {
    findings.warn(token, "dsz");
  } else if (isCpp && text === "is_open") checkIsOpen(subject, token, at);
  else if (isCpp && text === "overload" && next.kind === "name") findings.warn(token, "ovl");
}

function checkLiteral({ findings, strictness }: Subject, token: Token): void {
  const { kind, text } = token;
  if (kind === "number" && /ll/i.test(text)) {
    findings.refuse(token, "badSpelling", [text], respelling(token, text.replace(/ll/i, "L")));
  }
  if (text === "''" && !strictness.takesEmptyCharacter) {
    findings.refuse(token, "badSpelling", [text], respelling(token, "'\\0'"));
  }
  const [tooLarge] = text.match(/\\(x[\da-f]{3}|.)/gi)?.filter((each) => /^\\x[1-9a-f]../i.test(each)) ?? [];
  if (tooLarge) findings.refuse(token, "badSpelling", [tooLarge]);
}

function closesMembers({ tokens }: Subject, brace: number): boolean {
  let at = tokens.openerAround(brace) - 1;
  while (at > 0 && /^(\w+|[:,])$/.test(tokens.at(at).text) && !CLASS_WORDS.has(tokens.at(at).text)) {
    if (tokens.at(at--).text === "enum") return false;
  }
  return CLASS_WORDS.has(tokens.at(at).text);
}

function semicolonAfter(token: Token, text: string): Mend | undefined {
  return isWritten(token) ? mendOf(token, [insertion(endOf(token), text)], "add", ";") : undefined;
}

function checkClosingBrace(subject: Subject, brace: Token, at: number): void {
  const { findings, strictness, tokens, isCpp } = subject;
  const before = tokens.at(at - 1);
  const [keyword, word] = [tokens.at(at - 3).text, tokens.at(at - 2).text];
  if (before.text === ":" && !["public", "protected", "private"].includes(word)) {
    const isNamed = tokens.at(at - 2).kind === "name" && word !== "default" && keyword !== "case";
    if (!isNamed || !strictness.takesLabelAtEnd) findings.refuse(brace, "labelAtEnd", [], semicolonAfter(before, " ;"));
  }
  if (!/^[;:{}]$/.test(before.text) && closesMembers(subject, at)) {
    findings.refuse(brace, "lastMember", [], semicolonAfter(before, ";"));
  }
  if (before.text !== "{") return;
  if (word === "=") findings.refuse(brace, "emptyBraces");
  if (isCpp || (keyword !== "struct" && word !== "struct")) return;
  if (strictness.takesEmptyStruct) findings.warn(brace, "zst");
  else findings.refuse(brace, "emptyBraces");
}

function checkRows({ findings, strictness, tokens }: Subject, at: number): void {
  const isOpen = tokens.at(at + 1).text === "[" && tokens.at(at + 2).text === "]";
  if (isOpen && !strictness.takesOpenRows) findings.refuse(tokens.at(at + 1), "openLength");
}

function checkIf({ findings, tokens }: Subject, at: number): void {
  const end = tokens.closerOf(at + 1);
  const [bracket, semicolon] = [tokens.at(end), tokens.at(end + 1)];
  // After a macro that stands for nothing, the semicolon is not next to the bracket.
  const isAdjacent = bracket.source.text.slice(endOf(bracket), semicolon.offset).trim() === "";
  const isSlip = semicolon.text === ";" && isWritten(semicolon) && isAdjacent && tokens.at(end + 2).text !== "else";
  if (isSlip) findings.warn(semicolon, "empty-if");
}

export function checkTokens(subject: Subject): void {
  for (const [at, token] of subject.tokens.all.entries()) {
    if (token.source.system) continue;
    if (token.text === "if") checkIf(subject, at);
    else if (token.text === "}") checkClosingBrace(subject, token, at);
    else if (token.text === "]") checkRows(subject, at);
    else if (token.kind === "name") checkWord(subject, token, at);
    else if (token.kind !== "punctuator") checkLiteral(subject, token);
  }
}

/** The parser never sees `std`, so what has been left out of its tokens is what spoke of it. */
export function checkNamespaces({ findings }: Subject, read: readonly Token[], parsed: readonly Token[]): void {
  const kept = new Set(parsed);
  for (const [at, first] of read.entries()) {
    const isStart = first.text === "using" || (first.text === "std" && !/^(using|namespace)$/.test(read[at - 1]?.text));
    if (!isStart || kept.has(first)) continue;
    const last =
      first.text === "std" ? read[at + 1] : (read.slice(at, at + 5).find(({ text }) => text === ";") ?? first);
    const written = first.source.text.slice(first.offset, endOf(last));
    const mend = mendOf(first, [replacement(first, last, "")], "remove", written);
    findings.refuse(first, "namespaces", [written], isWritten(first) && isWritten(last) ? mend : undefined);
  }
}
