/** What gets into source that is typed with an input method, or pasted from a page, and how to name it. */
import { giveUp, type Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";

const LOOKALIKES: Readonly<Record<string, string>> = {
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "—": "-",
  "–": "-",
  "−": "-",
  "×": "*",
};
/** Windows' curly quotes, as they look in a file that is taken for code page 437. */
const MISREAD_QUOTES: Readonly<Record<string, string>> = { æ: "‘", Æ: "’", ô: "“", ö: "”" };
const SOFT_HYPHEN = "\xad";

/** Says why a stray token is not C. */
export function reportStray(token: Token, reporter: Reporter): void {
  const text = token.text.replace(/^./, (first) => MISREAD_QUOTES[first] ?? first);
  const isOpen = /^["']/.test(text);
  const curly = text.search(isOpen ? /[“”‘’]/ : /^[“”‘’]/);
  const plain = /^[\uff01-\uff5e]/.test(text) ? text[0].normalize("NFKC") : LOOKALIKES[text[0]];
  if (curly >= 0) {
    const at = { ...token, offset: token.offset + (token.ancestry ? 0 : curly), length: 1 };
    reporter.error(at, "curlyQuote", text[curly], "“”".includes(text[curly]) ? '"' : "'");
  } else if (isOpen) reporter.error(token, "openQuote", text[0]);
  else if (plain) reporter.error(token, "fullWidth", text[0], plain);
  else if (text === SOFT_HYPHEN) reporter.error(token, "softHyphen");
  else reporter.error(token, "strayCharacter", JSON.stringify(text));
}

export function reportStrays(tokens: readonly Token[], reporter: Reporter): void {
  for (const token of tokens) {
    if (token.kind === "stray") reportStray(token, reporter);
  }
}

/** No program begins with a number, let alone with one on each of its first lines. */
export function refuseLineNumbers(tokens: readonly Token[]): void {
  if (tokens[0]?.kind !== "number") return;
  const firsts = tokens.filter(({ startsLine }) => startsLine).slice(0, 2);
  const values = firsts.map(({ text }) => Number.parseInt(text, 10));
  const isTable = tokens[1]?.text === ",";
  if (!isTable && values[1] === values[0] + 1) giveUp(tokens[0], "lineNumbers");
}
