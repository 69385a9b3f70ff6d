/** Finds the library's functions by their names, or by English or Chinese words for what they do. */
import { type Entry, MANUAL } from "./index.ts";
import { SEARCH_WORDS } from "./search-words.ts";

/** Chinese has no spaces, so each of its characters is a term. */
const TERMS = /\p{Script=Han}|[\w.]+/gu;
const IDLE_TERMS: ReadonlySet<string> = new Set("a an the to of in on how do i 怎 么 如 何 的 一 个".split(" "));

const POINTS = { name: 100, startOfName: 20, partOfName: 10, wholeQuery: 8, word: 4, constant: 3, usual: 1 };

function normalised(text: string): string {
  return text.toLowerCase().replaceAll("colour", "color").replaceAll("centre", "center");
}

/** "circles" and "drawing" find "circle" and "draws". */
function stemOf(term: string): string {
  return term.replace(/(?<=\w{4})(ing|s)$/, "");
}

function descriptionOf({ name, about = ["", ""], header }: Entry): string {
  return normalised(`${about.join(" ")} ${header} ${SEARCH_WORDS.get(name) ?? ""}`);
}

function pointsFor(entry: Entry, term: string): number {
  const { name, parameters } = entry;
  const stem = stemOf(term);
  if (name.toLowerCase() === term) return POINTS.name;
  if (name.toLowerCase().startsWith(stem)) return POINTS.startOfName;
  if (name.toLowerCase().includes(stem)) return POINTS.partOfName;
  const description = descriptionOf(entry);
  const startsWord = description.split(/[^\w.]+/).some((word) => word.startsWith(stem));
  if (/^\w/.test(term) ? startsWord : description.includes(term)) return POINTS.word;
  const constants = parameters.flatMap(({ fits }) => fits?.names ?? []);
  return constants.some((constant) => constant.toLowerCase() === term) ? POINTS.constant : 0;
}

/** The entries that have the most of the query's terms, and at least half of them. The best come first. */
export function searchManual(query: string): Entry[] {
  const whole = normalised(query.trim());
  const written = whole.replaceAll("函数", "").match(TERMS) ?? [];
  const telling = written.filter((term) => !IDLE_TERMS.has(term));
  const terms = telling.length > 0 ? telling : written;
  const rated = Array.from(MANUAL.values(), (entry) => {
    const points = terms.map((term) => pointsFor(entry, term)).filter((each) => each > 0);
    const description = descriptionOf(entry);
    const usual = Number(entry.about !== undefined) + Number(SEARCH_WORDS.has(entry.name));
    const bonus = (description.includes(whole) ? POINTS.wholeQuery : 0) + usual * POINTS.usual;
    // Of two that are otherwise equal, the one with less to say is more nearly about the query.
    const total = points.reduce((sum, each) => sum + each, bonus) + 1 / description.length;
    return { entry, matched: points.length, total };
  });
  const most = Math.max(1, Math.ceil(terms.length / 2), ...rated.map(({ matched }) => matched));
  return rated
    .filter(({ matched }) => matched === most)
    .sort((a, b) => b.total - a.total)
    .map(({ entry }) => entry);
}
