/** CodeMirror as every editor on the page has it. The colours are in `code.css`, which has two themes. */
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { type IndentContext, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { Language } from "../../platform/language.ts";
import { indentationOf } from "./indentation.ts";
import { unrunLines } from "./unrun-lines.ts";

function indentAt(context: IndentContext, position: number): number {
  const { from } = context.lineAt(position, 1);
  const { like, steps } = indentationOf(context.state.sliceDoc(0, from), context.textAfterPos(from, 1));
  return context.countColumn(like, like.search(/\S|$/)) + steps * context.unit;
}

/** CodeMirror would type a dropped file into the open one. The page takes it instead, as the event bubbles up. */
const leavesDroppedFiles = EditorView.domEventHandlers({
  drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
});

/** Programs are typed as a book prints them, closing brackets and quotes included, so the editor adds none. */
const addsNoBrackets = Prec.highest(EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }]));

/** As they are typed, a directive moves to the margin, and an `else` under its `if` until it turns out a longer name. */
const alignsAsTyped = EditorState.languageData.of(() => [{ indentOnInput: /^\s*(#|else\w?)$/ }]);

/** For any text. After Esc, CodeMirror lets Tab move the focus. */
export const TEXT_SETUP: Extension = [
  basicSetup,
  addsNoBrackets,
  leavesDroppedFiles,
  keymap.of([indentWithTab]),
  EditorView.theme({}, { dark: true }),
];

export const SETUP: Extension = [
  TEXT_SETUP,
  alignsAsTyped,
  indentUnit.of("    "),
  indentService.of(indentAt),
  cpp(),
  lintGutter(),
  unrunLines(),
  syntaxHighlighting(classHighlighter),
];

/** CodeMirror's own words, by their English. */
const CHINESE: Readonly<Record<string, string>> = {
  Find: "查找",
  Replace: "替换为",
  next: "下一个",
  previous: "上一个",
  all: "全部",
  "match case": "区分大小写",
  regexp: "正则表达式",
  "by word": "全词匹配",
  replace: "替换",
  "replace all": "全部替换",
  close: "关闭",
  "Go to line": "转到行",
  go: "转到",
  Completions: "补全",
  "Fold line": "折叠",
  "Unfold line": "展开",
};

export function phrasesIn(language: Language): Extension {
  return EditorState.phrases.of(language === "zh" ? CHINESE : {});
}
