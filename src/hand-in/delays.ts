/** A delay divisor is an option of ours. DOSBox's `delay` is accurate, so the copy has to do the dividing itself. */
import type { Token } from "../compiler/lexer.ts";
import type { Pair } from "../program/language.ts";
import type { Draft } from "./draft.ts";

const DIVIDED: Pair = [
  "Each delay is divided by {0}, the project's delay divisor, so that it runs as fast as it does here.",
  "每处 delay 都已除以项目的延时除数 {0}，使运行速度与此处相同。",
];

/** After any other name, `delay` is being declared. */
const BEFORE_CALL = /^(else|do|return)$/;

function closingBracket(tokens: readonly Token[], opening: number): Token | undefined {
  let depth = 0;
  return tokens.slice(opening).find(({ text }) => {
    if (text === "(") depth++;
    return text === ")" && --depth === 0;
  });
}

export function divideDelays(draft: Draft): void {
  const { delayDivisor = 1 } = draft.project;
  if (delayDivisor === 1) return;
  const uses = draft.program.flatMap((source) =>
    source.tokens.flatMap(({ text }, at) => {
      const [before, opening]: (Token | undefined)[] = [source.tokens[at - 1], source.tokens[at + 1]];
      if (text !== "delay" || opening?.text !== "(" || /^(\.|->)$/.test(before?.text ?? "")) return [];
      const closing = closingBracket(source.tokens, at + 1);
      const isDeclared = before?.kind === "name" && !BEFORE_CALL.test(before.text) && !source.tokens[at].startsLine;
      const isDefined = closing && source.tokens[source.tokens.indexOf(closing) + 1]?.text === "{";
      return closing ? { source, opening, closing, isDeclared, isDefined } : [];
    }),
  );
  // The divisor has no effect on a program's own function of that name.
  const calls = uses.some(({ isDefined }) => isDefined) ? [] : uses.filter(({ isDeclared }) => !isDeclared);
  for (const { source, opening, closing } of calls) {
    source.replace({ from: opening.offset, to: opening.offset + 1 }, "((unsigned)(");
    source.replace({ from: closing.offset, to: closing.offset + 1 }, `) / ${delayDivisor})`);
  }
  if (calls.length > 0) draft.tell(DIVIDED, delayDivisor);
}
