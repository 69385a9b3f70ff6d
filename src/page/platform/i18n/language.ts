import { type Settings, settings } from "../storage/settings.ts";
import { useStore } from "../store.ts";
import { en, type Messages } from "./en.ts";
import { zh } from "./zh.ts";

export type Language = "en" | "zh";

/** The user's choice, or else whichever of the two the browser names first. */
export function languageOf({ language }: Settings): Language {
  if (language !== "auto") return language;
  return navigator.languages
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? "zh"
    : "en";
}

export function messagesOf(chosen: Settings): Messages {
  return { en, zh }[languageOf(chosen)];
}

export function useMessages(): Messages {
  return messagesOf(useStore(settings));
}
