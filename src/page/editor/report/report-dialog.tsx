/** Report: choose the charts and the screenshots, look at them, and take them away as a Word file or as pictures. */
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf, type Project } from "../../../program/project.ts";
import { filled } from "../../../program/refusal.ts";
import type { ReportRequest } from "../../../worker/report-main.ts";
import { download } from "../../platform/download.ts";
import { currentLanguage, type Language, type Pair, say } from "../../platform/language.ts";
import { titleOf } from "../../projects/sharing.ts";
import { LOOSE } from "../../projects/workspace.ts";
import { Dialog } from "../../widgets/dialog.tsx";
import { Action } from "../../widgets/workbench.tsx";
import type { EditorContext } from "../editor-context.ts";
import { focusCode } from "../name-dialog.tsx";
import { ChartPreview, type Subject } from "./chart-preview.tsx";
import { FunctionList } from "./function-list.tsx";
import { picturesOf, ScreenshotList } from "./screenshot-list.tsx";
import { type Reading, useReading } from "./use-reading.ts";
import "./report.css";

const WORDS = {
  title: ["Report", "报告"],
  noProgram: ["This project has no program to report on.", "这个项目中还没有程序，无法生成报告。"],
  reading: ["Reading the program…", "正在读取程序…"],
  comments: ["Label with comments", "用注释作标注"],
  language: ["Language of the report", "报告的语言"],
  word: ["Download Word file", "下载 Word 文档"],
  zip: ["Download with SVG and PNG", "连同 SVG 和 PNG 一起下载"],
  starting: ["Drawing…", "正在绘制…"],
  drawing: ["Drawing… {0} of {1}", "正在绘制… {0}/{1}"],
  made: ["{0} is ready.", "{0} 已生成。"],
  fileName: ["{0}-report.{1}", "{0}-报告.{1}"],
} satisfies Record<string, Pair>;

const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { zh: "中文", en: "English" };

interface FormProps {
  reading: Reading;
  title: string;
  folder: string;
}

function ReportForm({ reading, title, folder }: FormProps): JSX.Element {
  const { service, functions } = reading;
  const [chosen, setChosen] = useState<readonly number[]>(
    [...functions.keys()].filter((index) => functions[index].isUsual),
  );
  const main = functions.findIndex(({ name }) => name === "main");
  const [shown, setShown] = useState<Subject>(main < 0 ? "calls" : main);
  const [wording, setWording] = useState({ language: currentLanguage(), usesComments: true });
  const [status, setStatus] = useState<Pair>();
  const [isBusy, setBusy] = useState(false);

  const make = async (format: ReportRequest["format"]): Promise<void> => {
    setBusy(true);
    setStatus(WORDS.starting);
    let isDrawing = true;
    // Progress comes by a channel of its own, and may be overtaken by the result.
    const onProgress = (done: number, total: number): void => {
      if (isDrawing) setStatus(filled(WORDS.drawing, done, total));
    };
    const request = { ...wording, title, format, functions: chosen, screenshots: picturesOf(folder) };
    const { result, reason } = await service.make(request, proxy(onProgress));
    const name = say(WORDS.fileName, title, format);
    isDrawing = false;
    if (result) download(name, result);
    setStatus(reason ?? filled(WORDS.made, name));
    setBusy(false);
  };
  return (
    <>
      <div class="report-charts">
        <FunctionList functions={functions} chosen={chosen} shown={shown} onChoose={setChosen} onShow={setShown} />
        <ChartPreview reading={reading} subject={shown} wording={wording} />
      </div>
      <ScreenshotList folder={folder} />
      <div class="row">
        <label class="field">
          <span class="unseen">{say(WORDS.language)}</span>
          <select
            value={wording.language}
            onChange={({ currentTarget }) => setWording({ ...wording, language: currentTarget.value as Language })}
          >
            {Object.entries(LANGUAGE_NAMES).map(([language, name]) => (
              <option key={language} value={language}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          <input
            type="checkbox"
            checked={wording.usesComments}
            onChange={() => setWording({ ...wording, usesComments: !wording.usesComments })}
          />
          {say(WORDS.comments)}
        </label>
        <Action run={() => make("docx")} disabled={isBusy}>
          {say(WORDS.word)}
        </Action>
        <Action run={() => make("zip")} disabled={isBusy}>
          {say(WORDS.zip)}
        </Action>
        <span role="status">{status && say(status)}</span>
      </div>
    </>
  );
}

function ProgramReport({ editor, program }: { editor: EditorContext; program: Project }): JSX.Element {
  const { computer, workspace } = editor;
  // A program that is running may go on writing files, which must not start the report afresh.
  const [disk] = useState(computer.disk.state.files);
  const answer = useReading(program, disk);
  if (!answer?.result) return <p role="status">{say(answer?.reason ?? WORDS.reading)}</p>;
  const title = workspace.folder === LOOSE ? nameOf(program) : titleOf(workspace);
  return <ReportForm reading={answer.result} title={title} folder={workspace.folder} />;
}

export function ReportDialog({ editor, onClose }: { editor: EditorContext; onClose(): void }): JSX.Element {
  const { program } = editor;
  return (
    <Dialog title={say(WORDS.title)} onClose={onClose} thenFocus={focusCode}>
      {program ? <ProgramReport editor={editor} program={program} /> : <p>{say(WORDS.noProgram)}</p>}
    </Dialog>
  );
}
