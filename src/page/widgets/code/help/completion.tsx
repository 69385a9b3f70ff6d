/** Completes the library's functions and constants, the file's own words, and members. What fits the argument comes first. */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  currentCompletions,
  selectedCompletion,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Facet, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { CONSTANTS, type Entry, MANUAL } from "../../../../compiler/manual/index.ts";
import type { MemberChoice } from "../../../../navigation/symbols.ts";
import { isInText, libraryCallAt } from "./context.ts";
import { About, Prototype } from "./help-card.tsx";
import { mounted } from "./mount.ts";
import { swatchOf } from "./swatches.ts";

/** Fewer letters than this open no list by themselves: `i` and `x` are whole names. */
const LETTERS_NEEDED = 2;
const FITS_BOOST = 50;
const OWN_BOOST = 10;

const KEYWORDS = `break case char class const continue default define delete do double else endif enum extern float for
  friend goto if ifdef ifndef include inline int long new operator private protected public return short signed sizeof
  static struct switch template typedef union unsigned virtual void while`.split(/\s+/);

/** Comments and strings are matched too, so that the words inside them are passed over. */
const WORDS = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|#\s*include.*|\b([A-Za-z_]\w+)/g;

function functionCompletion(entry: Entry): Completion {
  const summary = (
    <>
      <Prototype entry={entry} />
      {entry.about && <About text={entry.about} />}
    </>
  );
  const boost = entry.about && !entry.name.startsWith("_") ? 0 : -OWN_BOOST;
  return {
    label: entry.name,
    type: "function",
    detail: entry.header,
    boost,
    info: () => mounted(summary, "help-card"),
  };
}

const LIBRARY: readonly Completion[] = [
  ...Array.from(MANUAL.values(), functionCompletion),
  ...Array.from(CONSTANTS.keys(), (label) => ({ label, type: "constant" })),
  ...KEYWORDS.map((label) => ({ label, type: "keyword" })),
];

const LIBRARY_NAMES: ReadonlySet<string> = new Set(LIBRARY.map(({ label }) => label));

/** The words of the file, but for the one being typed at `from`. */
function ownWords(text: string, from: number): Set<string> {
  const words = new Set<string>();
  for (const { 1: word, index } of text.matchAll(WORDS)) if (word && index !== from) words.add(word);
  return words;
}

/** Gives the members that may follow the `.`, `->` or `::` at an offset. An editor without a project has none. */
export const memberSource = Facet.define<(offset: number) => Promise<MemberChoice[]>>();

/** Not the point of a number, nor the dots of `...`. */
const MEMBER_OPERATOR = /(?:(?<!\b\d+|\.)\.|->|::)\s*\w*$/;

async function completeMember({ state }: CompletionContext, operator: number, from: number): Promise<CompletionResult> {
  const [membersAt] = state.facet(memberSource);
  const members = (await membersAt?.(operator)) ?? [];
  const options = members.map(({ name, kind, detail }) => ({ label: name, type: kind, detail }));
  return { from, options, validFor: /^\w*$/ };
}

function complete(context: CompletionContext): CompletionResult | Promise<CompletionResult> | null {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/\w*/) ?? { from: pos, text: "" };
  if (isInText(state, pos) || /^\d/.test(typed.text)) return null;
  const operator = context.matchBefore(MEMBER_OPERATOR);
  if (operator) return completeMember(context, operator.from, typed.from);
  if (!explicit && typed.text.length < LETTERS_NEEDED) return null;

  const words = ownWords(state.doc.toString(), typed.from);
  const own = (label: string): Completion => ({ label, type: "variable", boost: OWN_BOOST });
  const fitting = libraryCallAt(state, pos)?.parameter?.fits?.names ?? [];
  const library = LIBRARY.map((option) => (fitting.includes(option.label) ? { ...option, boost: FITS_BOOST } : option));
  const options = [...library, ...[...words].filter((word) => !LIBRARY_NAMES.has(word)).map(own)];
  return { from: typed.from, options, validFor: /^\w*$/ };
}

function swatchIn({ label }: Completion): Node | null {
  const set = CONSTANTS.get(label);
  return (set && swatchOf(label, set)) ?? null;
}

/** CodeMirror puts the label at position 50. */
const BEFORE_LABEL = 30;

/** Takes the entry that was chosen with the arrows, or else the first. */
function acceptChosenOrFirst(view: EditorView): boolean {
  if (currentCompletions(view.state).length === 0) return false;
  if (!selectedCompletion(view.state)) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

export function completion(): Extension {
  const list = autocompletion({
    // Enter takes only an entry that the user has chosen. Otherwise it is a line break.
    selectOnOpen: false,
    interactionDelay: 0,
    override: [complete],
    icons: false,
    filterStrict: true,
    addToOptions: [{ render: swatchIn, position: BEFORE_LABEL }],
  });
  return [list, Prec.high(keymap.of([{ key: "Tab", run: acceptChosenOrFirst }]))];
}
