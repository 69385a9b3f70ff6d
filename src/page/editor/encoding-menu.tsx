/** Shows the open file's encoding. "Read as" changes none of the project's bytes, and "Convert to" none of its text. */
import type { JSX } from "preact";
import { encodingOf } from "../../compiler/encoding-guess.ts";
import { ENCODING_TITLES, encodingNamed, titleOfEncoding, UTF_8 } from "../../program/encodings.ts";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, say } from "../platform/language.ts";
import { dismiss, listed, notify } from "../platform/notices.ts";
import { apply, convertedProject, storing } from "../projects/edits.ts";
import { convertedFiles, guessFor } from "../projects/encoding.ts";
import { workspaceOf } from "../projects/workspace.ts";
import { attempt, type EditorContext } from "./editor-context.ts";

const WORDS = {
  encoding: ["Encoding", "编码"],
  ofThisFile: ["{0} (this file)", "{0}（仅此文件）"],
  readAs: ["Read the project as", "按此编码读取项目"],
  guessAgain: ["Guess again", "重新判断"],
  convertTo: ["Convert the source to", "把源文件转换为"],
  question: [
    "Convert to {0}: {1}? The text stays as it is shown now.",
    "把 {1} 转换为 {0}？文字与现在显示的保持一致。",
  ],
  convert: ["Convert", "转换"],
  converted: ["The project's source is in {0}.", "项目的源文件已是 {0} 编码。"],
} satisfies Record<string, Pair>;

const THIS_FILE = "this file";
const GUESS = "guess";
const CONVERT = "convert to ";
/** No compiler of Borland's reads UTF-16. */
const TARGETS = [...ENCODING_TITLES.keys()].filter((encoding) => !encoding.startsWith("utf-16"));

/** It asks first, since the arrow keys choose each entry of a menu on their way. */
function offerConversion({ computer: { disk }, workspace }: EditorContext, to: string): void {
  const title = titleOfEncoding(to);
  const convert = (): void => {
    apply(disk, convertedProject(workspaceOf(disk.state.files, workspace.folder, workspace.stored), to));
    notify("encoding", { text: () => say(WORDS.converted, title) });
  };
  const names = [...convertedFiles(workspace.files, workspace.stored.encoding, to).keys()];
  const actions = [{ label: WORDS.convert, run: () => attempt(convert) }, { label: COMMON.close }];
  if (names.length === 0) convert();
  else notify("conversion", { text: () => say(WORDS.question, title, listed(names)), actions });
}

function choose(editor: EditorContext, choice: string): void {
  const { computer, workspace } = editor;
  dismiss("conversion");
  dismiss("encoding");
  if (choice.startsWith(CONVERT)) offerConversion(editor, choice.slice(CONVERT.length));
  else apply(computer.disk, storing(workspace, { encoding: choice === GUESS ? guessFor(workspace.files) : choice }));
}

export function EncodingMenu({ editor, bytes }: { editor: EditorContext; bytes: Uint8Array }): JSX.Element {
  const { encoding } = editor.workspace.stored;
  const ofProject = encodingNamed(encoding ?? UTF_8) ?? UTF_8;
  const ofFile = encodingOf(bytes, encoding);
  const shown = ofFile === ofProject ? ofProject : THIS_FILE;
  const option = (name: string, value = name): JSX.Element => (
    <option key={value} value={value}>
      {titleOfEncoding(name)}
    </option>
  );
  return (
    <label class="field">
      <span class="unseen">{say(WORDS.encoding)}</span>
      <select
        title={say(WORDS.encoding)}
        value={shown}
        onChange={({ currentTarget: menu }) => {
          const choice = menu.value;
          menu.value = shown;
          attempt(() => choose(editor, choice));
        }}
      >
        {shown === THIS_FILE && (
          <option value={THIS_FILE} disabled>
            {say(WORDS.ofThisFile, titleOfEncoding(ofFile))}
          </option>
        )}
        <optgroup label={say(WORDS.readAs)}>
          <option value={GUESS}>{say(WORDS.guessAgain)}</option>
          {[...new Set([...ENCODING_TITLES.keys(), ofProject])].map((name) => option(name))}
        </optgroup>
        <optgroup label={say(WORDS.convertTo)}>{TARGETS.map((name) => option(name, CONVERT + name))}</optgroup>
      </select>
    </label>
  );
}
