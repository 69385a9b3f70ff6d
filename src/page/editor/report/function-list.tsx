/** The program's functions by file: a tick puts one's chart into the report, and its name shows the chart. */
import type { JSX } from "preact";
import type { ListedFunction } from "../../../worker/report-main.ts";
import { type Pair, say } from "../../platform/language.ts";
import { Action } from "../../widgets/workbench.tsx";
import type { Subject } from "./chart-preview.tsx";

const WORDS = {
  calls: ["Call graphs", "调用关系图"],
  count: ["Flow charts: {0} of {1}", "流程图：已选 {0} 个，共 {1} 个"],
  all: ["All", "全选"],
  none: ["None", "全不选"],
  include: ["Put {0} into the report", "把 {0} 放入报告"],
} satisfies Record<string, Pair>;

interface Props {
  functions: readonly ListedFunction[];
  chosen: readonly number[];
  shown: Subject;
  onChoose(chosen: readonly number[]): void;
  onShow(subject: Subject): void;
}

export function FunctionList({ functions, chosen, shown, onChoose, onShow }: Props): JSX.Element {
  const all = [...functions.keys()];
  const toggle = (index: number): void => {
    onChoose(chosen.includes(index) ? chosen.filter((each) => each !== index) : [...chosen, index]);
    onShow(index);
  };
  const nameButton = (subject: Subject, name: string, title?: string): JSX.Element => (
    <button type="button" title={title} aria-current={subject === shown} onClick={() => onShow(subject)}>
      {name}
    </button>
  );
  return (
    <div class="report-functions">
      <div class="row">
        <span>{say(WORDS.count, chosen.length, functions.length)}</span>
        <Action run={() => onChoose(all)}>{say(WORDS.all)}</Action>
        <Action run={() => onChoose([])}>{say(WORDS.none)}</Action>
      </div>
      <div class="report-list">
        {nameButton("calls", say(WORDS.calls))}
        {[...new Set(functions.map(({ file }) => file))].map((file) => (
          <section key={file}>
            <h3>{file}</h3>
            {all
              .filter((index) => functions[index].file === file)
              .map((index) => (
                <div key={index}>
                  <input
                    type="checkbox"
                    aria-label={say(WORDS.include, functions[index].name)}
                    checked={chosen.includes(index)}
                    onChange={() => toggle(index)}
                  />
                  {nameButton(index, functions[index].name, functions[index].comment)}
                </div>
              ))}
          </section>
        ))}
      </div>
    </div>
  );
}
