/** The mends of a C declaration that is not at the start of its block. */
import type { Edit, Mend } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { isScalar, type Type } from "../types.ts";
import { endOf, insertion, isWritten, mendOf, replacement } from "./findings.ts";
import { edited } from "./mends.ts";
import type { TokenList } from "./token-list.ts";

export interface InnerDeclaration {
  /** The positions of its first token and of its semicolon. */
  readonly start: number;
  readonly end: number;
  readonly isInFor: boolean;
  readonly isLate: boolean;
  readonly variables: { readonly name: Token; readonly type: Type }[];
  /** Whether it is `static`, `extern` or a `typedef`, and so does nothing where it stands. */
  isIdle: boolean;
}

/** A declaration as two texts: without its initial values, and those as assignments. */
interface Split {
  readonly declaration: string;
  readonly assignments: string[];
}

/** Undefined if one of the values cannot be assigned, as an array's cannot. */
function split(tokens: TokenList, { start, end, variables, isIdle }: InnerDeclaration): Split | undefined {
  const { source, offset } = tokens.at(start);
  const cuts: Edit[] = [];
  const assignments: string[] = [];
  for (const { name, type } of isIdle ? [] : variables) {
    const sign = tokens.find(tokens.positionOf(name), "=", ",", ";");
    // A name in brackets, as a pointer to a function has, is not followed that far.
    if (tokens.at(sign).text === ")") return undefined;
    if (tokens.at(sign).text !== "=") continue;
    if (!isScalar(type) || type.isConst || tokens.at(sign + 1).text === "{") return undefined;
    const after = tokens.at(tokens.find(sign, ",", ";"));
    if (![name, tokens.at(sign - 1), tokens.at(sign), after].every(isWritten)) return undefined;
    cuts.push({ from: endOf(tokens.at(sign - 1)) - offset, to: after.offset - offset, insert: "" });
    assignments.push(`${name.text} ${source.text.slice(tokens.at(sign).offset, after.offset)}`);
  }
  return { declaration: edited(source.text.slice(offset, endOf(tokens.at(end))), cuts), assignments };
}

/** Puts a declaration just after a block's brace, on a line of its own if the block's first token has one. */
function atStartOfBlock(tokens: TokenList, brace: number, declaration: string): Edit {
  const { source, offset, startsLine } = tokens.at(brace + 1);
  const indent = /^[ \t]*/.exec(source.text.slice(source.text.lastIndexOf("\n", offset) + 1, offset + 1))?.[0];
  return insertion(endOf(tokens.at(brace)), `${startsLine ? `\n${indent}` : " "}${declaration}`);
}

/** Takes the declaration's line away with it, if it has the line to itself. */
function removal(first: Token, last: Token): Edit {
  const { text } = first.source;
  const isAlone = first.startsLine && text[endOf(last)] === "\n";
  const lineStart = text.lastIndexOf("\n", first.offset) + 1;
  const isBlankBefore = text.slice(lineStart, first.offset).trim() === "";
  return isAlone && isBlankBefore ? { from: lineStart, to: endOf(last) + 1, insert: "" } : replacement(first, last, "");
}

/** Whether it would mean the same at its block's start: no directive, and nothing that it names, is declared between. */
function canMove(tokens: TokenList, brace: number, late: InnerDeclaration, all: readonly InnerDeclaration[]): boolean {
  const [opener, first] = [tokens.at(brace), tokens.at(late.start)];
  if (opener.source !== first.source || !isWritten(opener)) return false;
  if (/^\s*#/m.test(first.source.text.slice(opener.offset, tokens.at(late.end).offset))) return false;
  const ownNames = new Set(late.variables.map(({ name }) => name));
  const used = new Set(
    declaredPart(tokens, late)
      .filter((token) => !ownNames.has(token))
      .map(({ text }) => text),
  );
  const passed = all.filter(({ start }) => start > brace && start < late.start);
  const declaresUsed = ({ start, end, variables }: InnerDeclaration): boolean => {
    const definesType = tokens
      .between(start, end)
      .some(({ text }, at) => text === "{" && tokens.at(start + at - 1).text !== "=");
    return definesType || variables.some(({ name }) => used.has(name.text));
  };
  return !used.has("{") && !passed.some(declaresUsed);
}

/** The tokens that move: all but the initial values that become assignments. */
function declaredPart(tokens: TokenList, { start, end, isIdle }: InnerDeclaration): Token[] {
  const part: Token[] = [];
  for (let at = start; at < end; at++) {
    if (tokens.at(at).text === "=" && !isIdle) at = tokens.find(at, ",", ";");
    part.push(tokens.at(at));
  }
  return part;
}

function mentions(tokens: readonly Token[], { variables }: InnerDeclaration): Token[] {
  return tokens.filter(({ text }) => variables.some(({ name }) => name.text === text));
}

function movedUp(tokens: TokenList, late: InnerDeclaration, all: readonly InnerDeclaration[]): Edit[] | undefined {
  const brace = tokens.openerAround(late.start);
  const parts = split(tokens, late);
  const hidesOuter = mentions(tokens.between(brace, late.start - 1), late).length > 0;
  if (!parts || hidesOuter || late.variables.length === 0 || !canMove(tokens, brace, late, all)) return undefined;
  const [first, last] = [tokens.at(late.start), tokens.at(late.end)];
  const statements = parts.assignments.map((text) => `${text};`).join(" ");
  const left = statements || (tokens.at(late.start - 1).text === ":" ? ";" : "");
  return [
    atStartOfBlock(tokens, brace, parts.declaration),
    left ? replacement(first, last, left) : removal(first, last),
  ];
}

function endOfFor(tokens: TokenList, { start }: InnerDeclaration): number {
  return tokens.endOfStatement(start - 2);
}

/** One declaration at the start of the block serves all its loops, if the name means nothing else there. */
function sharedCounter(
  tokens: TokenList,
  late: InnerDeclaration,
  all: readonly InnerDeclaration[],
): Edit[] | undefined {
  const brace = tokens.openerAround(late.start - 1);
  const close = tokens.closerOf(brace);
  const declaration = split(tokens, late)?.declaration;
  const loops = all.filter(
    (each) =>
      each.isInFor && each.start > brace && each.start < close && split(tokens, each)?.declaration === declaration,
  );
  const nests = loops.some((each, at) => at > 0 && each.start < endOfFor(tokens, loops[at - 1]));
  const inLoops = loops.flatMap((each) => mentions(tokens.between(each.start, endOfFor(tokens, each)), late));
  const isOnlyMeaning = inLoops.length === mentions(tokens.between(brace, close), late).length;
  // In a function's outermost block, the name may be a parameter's.
  const head = tokens.between(tokens.startOfDeclaration(tokens.openerAround(brace - 1)), brace);
  const isParameter = tokens.at(brace - 1).text === ")" && mentions(head, late).length > 0;
  const isPlain = loops.every(({ start, end }) => isWritten(tokens.at(start)) && isWritten(tokens.at(end)));
  if (!declaration || nests || !isOnlyMeaning || isParameter || !isPlain) return undefined;
  if (!canMove(tokens, brace, late, all)) return undefined;
  const starts = loops.map((each) =>
    replacement(tokens.at(each.start), tokens.at(each.end), `${split(tokens, each)?.assignments.join(", ")};`),
  );
  return [atStartOfBlock(tokens, brace, declaration), ...starts];
}

/** A block that begins at the declaration, and ends where its names do. That keeps the meaning of any declaration. */
function ownBlock(tokens: TokenList, late: InnerDeclaration): Edit[] | undefined {
  const [first, last] = [tokens.at(late.start), tokens.at(late.end)];
  const opener = late.isInFor ? tokens.at(late.start - 2) : first;
  const closer = tokens.at(late.isInFor ? endOfFor(tokens, late) : tokens.find(late.start));
  const { text } = first.source;
  const isInPlace = [opener, closer].every((token) => isWritten(token) && token.source === first.source);
  if (!isInPlace || /^\s*#\s*(if|el|endif)/m.test(text.slice(opener.offset, closer.offset))) return undefined;
  if (!late.isInFor) return [insertion(first.offset, "{ "), insertion(closer.offset, "} ")];
  const declaration = text.slice(first.offset, endOf(last));
  return [insertion(opener.offset, `{ ${declaration} `), replacement(first, last, ";"), insertion(endOf(closer), " }")];
}

/** `all` has every declaration inside the file's functions, in order. */
export function mendOfLate(
  tokens: TokenList,
  late: InnerDeclaration,
  all: readonly InnerDeclaration[],
): Mend | undefined {
  const first = tokens.at(late.start);
  if (!isWritten(first) || !isWritten(tokens.at(late.end)) || tokens.at(late.end).text !== ";") return undefined;
  const moved = late.isInFor ? sharedCounter(tokens, late, all) : movedUp(tokens, late, all);
  const edits = moved ?? ownBlock(tokens, late);
  return edits && mendOf(first, edits, moved ? "moveUp" : "openBlock");
}
