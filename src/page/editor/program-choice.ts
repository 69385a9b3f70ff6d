/** Which of a folder's programs is taken, with which options, and how the user is told and offered the rest. */
import { optionsOf, type ProjectOptions } from "../../program/project.ts";
import type { ProjectFile } from "../../program/project-file.ts";
import { filled } from "../../program/refusal.ts";
import { type Choice, chooseProgram, inferOptions } from "../../project/choice.ts";
import type { Code } from "../../project/code.ts";
import { describeChoice, describeListing, describeOthers } from "../../project/notes.ts";
import { fileOf } from "../../project/programs.ts";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, say } from "../platform/language.ts";
import { notify } from "../platform/notices.ts";
import { apply, storing } from "../projects/edits.ts";
import { pathIn, workspaceOf } from "../projects/workspace.ts";
import type { Computer } from "../session/computer.ts";
import { attempt, openAndRun } from "./editor-context.ts";

const WORDS = {
  change: ["Options, under the screen, changes these.", "可在屏幕下方的“选项”中更改。"],
  instead: ["Run {0} instead", "改为运行 {0}"],
} satisfies Record<string, Pair>;

const BETWEEN_SENTENCES: Pair = [" ", ""];

/** More than these would crowd the notice. Options has them all. */
const OTHERS_OFFERED = 2;

/** What the project's own file is to say of a choice. It names the program only if there are others. */
export function storedChoice({ program, programs, options }: Choice): ProjectFile {
  return { ...options, main: programs.length > 1 ? fileOf(program, programs) : undefined };
}

/** `more` is whatever else there is to say of the folder. One plain program with the default options needs no word. */
export function tellChoice(
  computer: Computer,
  folder: string,
  code: Code,
  choice: Choice,
  more: readonly Pair[],
): void {
  const { program, programs } = choice;
  const options: ProjectOptions = optionsOf(choice.options);
  const isPlain = programs.length === 1 && Object.keys(options).length === 0;
  const sentences = [
    ...(isPlain ? [] : [...describeChoice(program, options), WORDS.change]),
    ...describeOthers(program, programs),
    ...describeListing(code, program, programs),
    ...more,
  ];
  if (sentences.length === 0) return;
  const others = programs.filter((other) => other !== program).map((other) => fileOf(other, programs));
  const offers = others.slice(0, OTHERS_OFFERED).map((file) => ({
    label: filled(WORDS.instead, file),
    run: (): void => takeProgram(computer, folder, file),
  }));
  const text = (): string => sentences.map((sentence) => say(sentence)).join(say(BETWEEN_SENTENCES));
  notify("import", { text, actions: [...offers, { label: COMMON.close }] });
}

/** Makes another of the folder's programs the project's, with the options that are inferred for it, and runs it. */
export function takeProgram(computer: Computer, folder: string, file: string): void {
  attempt(() => {
    const workspace = workspaceOf(computer.disk.state.files, folder);
    const { code } = workspace;
    const { program, programs } = chooseProgram(code, undefined, file);
    const choice = { program, programs, options: inferOptions(code, program) };
    apply(computer.disk, storing(workspace, { ...storedChoice(choice), sources: undefined }));
    tellChoice(computer, folder, code, choice, []);
    openAndRun(computer, pathIn(folder, program.main), true);
  });
}
