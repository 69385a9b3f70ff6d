/** The project's breakpoints, each with a field for its condition. */
import type { JSX } from "preact";
import type { Breakpoint, BreakpointView } from "../../../debugger/breakpoints.ts";
import { type Pair, say } from "../../platform/language.ts";
import { nameInProject } from "../../projects/workspace.ts";
import type { DebuggerProps } from "./debug-buttons.tsx";
import { breakpointsOf, saveBreakpoints } from "./saved-breakpoints.ts";

const WORDS = {
  title: ["Breakpoints", "断点"],
  none: ["Click beside a line to set one (Ctrl+F8).", "点击行号即可设置（Ctrl+F8）。"],
  condition: ["Condition of {0}", "{0} 的条件"],
  example: ["Condition", "条件"],
  remove: ["Remove the breakpoint at {0}", "删除 {0} 处的断点"],
  moved: ["It stops at line {0}, the next with code.", "它停在下一个有代码的行：第 {0} 行。"],
  nowhere: ["The program has no code here or below.", "程序在此处及其后没有代码。"],
  problem: ["The condition cannot be tested: {0}.", "无法判断条件：{0}。"],
} satisfies Record<string, Pair>;

function noteOn({ line }: Breakpoint, view: BreakpointView | undefined): string | undefined {
  if (view?.problem) return say(WORDS.problem, say(view.problem));
  if (!view || view.line === line) return undefined;
  return view.line === undefined ? say(WORDS.nowhere) : say(WORDS.moved, view.line);
}

function setCondition({ file, line }: Breakpoint, condition: string): void {
  saveBreakpoints(
    file,
    breakpointsOf(file).map((mark) => (mark.line === line ? { ...mark, condition: condition.trim() } : mark)),
  );
}

function remove({ file, line }: Breakpoint): void {
  saveBreakpoints(
    file,
    breakpointsOf(file).filter((mark) => mark.line !== line),
  );
}

/** `views` is what the running program has made of them. */
export function BreakpointList({
  editor,
  debugging,
  views,
}: DebuggerProps & { views?: readonly BreakpointView[] }): JSX.Element {
  const { breakpoints } = debugging;
  const row = (breakpoint: Breakpoint, at: number): JSX.Element => {
    const { file, line, condition } = breakpoint;
    const place = `${nameInProject(file)}:${line}`;
    const view = views?.[at];
    const note = noteOn(breakpoint, view);
    return (
      <li key={place} class="field">
        <button type="button" onClick={() => editor.show(file, { line, column: 1 })}>
          {place}
        </button>
        <input
          aria-label={say(WORDS.condition, place)}
          aria-invalid={view?.problem !== undefined}
          placeholder={say(WORDS.example)}
          defaultValue={condition}
          autocapitalize="off"
          spellcheck={false}
          onChange={({ currentTarget }) => setCondition(breakpoint, currentTarget.value)}
        />
        <button type="button" aria-label={say(WORDS.remove, place)} onClick={() => remove(breakpoint)}>
          ×
        </button>
        {note && <p>{note}</p>}
      </li>
    );
  };
  return (
    <div class="breakpoint-list" data-keeps-focus>
      <h2>{say(WORDS.title)}</h2>
      {breakpoints.length > 0 ? <ul>{breakpoints.map(row)}</ul> : <p>{say(WORDS.none)}</p>}
    </div>
  );
}
