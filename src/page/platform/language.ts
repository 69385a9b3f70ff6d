/** The page's way to `phrase`: it knows which of the two languages the user reads. */
import { type Language, type Pair, phrase } from "../../program/language.ts";
import { settings } from "./settings.ts";

export type { Language, Pair };

/** As HTML and `Intl` name the languages. */
export const LANGUAGE_TAGS: Readonly<Record<Language, string>> = { en: "en", zh: "zh-Hans" };

/** The user's choice, or else whichever of the two the browser names first. A view that asks redraws when it changes. */
export function currentLanguage(): Language {
  const { language } = settings.value;
  if (language !== "auto") return language;
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return preferred?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

/** The text in the page's language, with the values in the places {0}, {1}… */
export function say(pair: Pair, ...values: readonly (string | number)[]): string {
  return phrase(currentLanguage(), pair, ...values);
}
