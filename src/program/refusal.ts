import { type Pair, phrase } from "./language.ts";

/** A text with its values in their places, in both languages. A value may itself be in both. */
export function filled(pair: Pair, ...values: readonly (string | number | Pair)[]): Pair {
  const inLanguage = (at: 0 | 1): (string | number)[] =>
    values.map((value) => (typeof value === "object" ? value[at] : value));
  return [phrase("en", pair, ...inLanguage(0)), phrase("zh", pair, ...inLanguage(1))];
}

/** What a user has given cannot be used. The text says why in both languages, and the message in English. */
export class Refusal extends Error {
  readonly text: Pair;

  constructor(pair: Pair, ...values: readonly (string | number | Pair)[]) {
    const text = filled(pair, ...values);
    super(text[0]);
    this.text = text;
  }
}

/** What went wrong. Only a refusal and a missing font have a translation. */
export function reasonOf(error: unknown): Pair {
  if (error instanceof Refusal) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  const isFont = error instanceof Error && error.name === "MissingFont";
  return [message, isFont ? "无法加载字体，请检查网络。" : message];
}

/** The same, to stand inside another sentence: without a full stop of its own. */
export function clauseOf(error: unknown): Pair {
  const [english, chinese] = reasonOf(error);
  return [english.replace(/\.$/, ""), chinese.replace(/[.。]$/, "")];
}

/** Does the work, and puts a file's name before the reason for any failure. */
export function concerning<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(["{0}: {1}", "{0}：{1}"], name, reasonOf(error));
  }
}
