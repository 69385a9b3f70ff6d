/** The views that load on demand keep each text beside its translation, since most of their words are content. */
import { settings } from "../storage/settings.ts";
import { useStore } from "../store.ts";
import { languageOf } from "./language.ts";

export type Pair = readonly [english: string, chinese: string];

/** Picks the text of the page's language, and puts the values in the places {0}, {1}… */
export type Say = (pair: Pair, ...values: readonly (string | number)[]) => string;

export const say: Say = (pair, ...values) =>
  pair[languageOf(settings.state) === "zh" ? 1 : 0].replace(/\{(\d)\}/g, (_, at: string) => String(values[Number(at)]));

/** As `say`, and redraws the view when the language changes. */
export function useSay(): Say {
  useStore(settings);
  return say;
}
