/**
 * Source for the compilers that came after Turbo C++ 3.0. What needs only other spellings is taken. What needs more is
 * named, so that nobody hunts for a mistake that is not there.
 */
import { giveUp } from "./diagnostics.ts";
import type { Token } from "./lexer.ts";
import type { MessageKey } from "./messages/index.ts";

type Lacks = readonly (readonly [pattern: RegExp, key: MessageKey])[];

const CONTAINERS =
  "vector|list|deque|queue|priority_queue|stack|map|multimap|set|multiset|unordered_\\w+|array|pair|bitset";

const LACKED_HEADERS: Lacks = [
  [new RegExp(`^(${CONTAINERS}|algorithm|iterator|utility|numeric|functional|stdc\\+\\+\\.h)$`), "lacksContainers"],
  [/^(sstream|cstring\.h)$/, "lacksString"],
  [/^(exception|stdexcept|except\.h)$/, "lacksExceptions"],
  [/^winbgim?\.h$/, "lacksWinBgi"],
  [/^(easyx|ege)\.h$/, "lacksEasyX"],
];

const LACKED_NAMES: Lacks = [
  [/^(string|wstring|[io]?stringstream|to_string)$/, "lacksString"],
  [new RegExp(`^(${CONTAINERS})$`), "lacksContainers"],
  [/^(try|catch|throw)$/, "lacksExceptions"],
  [/^(namespace|using|typename|typeid|explicit|mutable|nullptr|constexpr|\w+_cast)$/, "lacksLaterWord"],
];

/** These are told by their names alone, in C too. */
const LACKED_CALLS: Lacks = [
  [
    /^(HANDLE|COORD|DWORD|HWND|CONSOLE_\w+|STD_\w+_HANDLE|[GS]etConsole\w+|GetStdHandle|GetAsyncKeyState)$/,
    "lacksWin32",
  ],
  [
    /^(initwindow|ismouseclick|getmouseclick|clearmouseclick|mouse[xy]|swapbuffers|readimagefile|getmax(width|height))$/,
    "lacksWinBgi",
  ],
  [
    /^(IMAGE|loadimage|\w+BatchDraw|set(line|fill|text)color|setbkmode|(fill|solid)(circle|rectangle)|MOUSEMSG|ExMessage)$/,
    "lacksEasyX",
  ],
];

function lacked(lacks: Lacks, name: string): MessageKey | undefined {
  return lacks.find(([pattern]) => pattern.test(name))?.[1];
}

export function lackedHeader(name: string): MessageKey | undefined {
  return lacked(LACKED_HEADERS, name);
}

export function lackedCall(name: string): MessageKey | undefined {
  return lacked(LACKED_CALLS, name);
}

/** For a name that is not declared. `list` or `mousex` may as well be a forgotten variable, unless it is used otherwise. */
export function lackedByName(name: string, follower: Token, isCpp: boolean): MessageKey | undefined {
  const isType = follower.kind === "name" && !follower.startsLine;
  const key = isCpp ? lacked(LACKED_NAMES, name) : undefined;
  if (key === "lacksContainers") return follower.text === "<" ? key : undefined;
  if (key === "lacksString") return isType || ["&", "*", "(", "::"].includes(follower.text) ? key : undefined;
  // C may call a function that it defines further down, so there the linker has the last word.
  return key ?? (isType || (isCpp && follower.text === "(") ? lackedCall(name) : undefined);
}

/** EasyX opens a window with `initgraph(width, height)`. */
export function refuseEasyXCall(name: Token, count: number): void {
  if (name.text === "initgraph" && count === 2) giveUp(name, "lacksEasyX", "initgraph(width, height)");
}

/** The file behind `<iostream>`, `<cstdio>` and their kin. `<string>` is often included for `strlen` alone. */
export function laterHeaderFiles(name: string): string[] {
  if (name.includes(".")) return [];
  return name === "string" ? ["string.h"] : [`${name}.iso.h`, `${name.replace(/^c/, "")}.h`];
}

/** How many tokens at this place only speak of the namespace: `using namespace std;`, `using std::cout;` or `std::`. */
function mentionOfStd(tokens: readonly Token[], at: number, hasOwnStd: boolean): number {
  const ahead = tokens.slice(at, at + 5).map(({ text }) => text);
  if (ahead.join(" ").startsWith("using namespace std ;")) return 4;
  if (hasOwnStd) return 0;
  if (/^using std :: \w+ ;$/.test(ahead.join(" "))) return 5;
  return ahead[0] === "std" && ahead[1] === "::" ? 2 : 0;
}

/** All the library's names are global, so `std` can simply be left out, unless the program has a class of that name. */
export function withoutStd(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(({ text }) => text === "std")) return tokens;
  const hasOwnStd = tokens.some(
    ({ text }, at) => text === "std" && /^(class|struct|union)$/.test(tokens[at - 1]?.text),
  );
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const { text } = tokens[at];
    const length = text === "using" || text === "std" ? mentionOfStd(tokens, at, hasOwnStd) : 0;
    if (length === 0) kept.push(tokens[at]);
    const named = length === 2 ? tokens[at + 2] : undefined;
    const key = named && lacked(LACKED_NAMES, named.text);
    if (key) giveUp(named, key, `std::${named.text}`);
    at += length || 1;
  }
  return kept;
}
