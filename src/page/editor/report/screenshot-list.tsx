/** The pictures that go into a project's report, and the ways to add and remove some. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { concerning, reasonOf } from "../../../program/refusal.ts";
import { type Picture, pictureOf } from "../../../report/pictures.ts";
import { type Pair, say } from "../../platform/language.ts";
import { Picker } from "../../widgets/picker.tsx";
import { keepFrame, keepPicture, screenshots } from "../../widgets/screenshots.ts";
import { Action } from "../../widgets/workbench.tsx";
import { screensToPrint } from "../printed-screens.ts";

const WORDS = {
  about: [
    "Screenshots: those taken with the monitor's camera since this page was opened. Add earlier ones from your downloads.",
    "截图：本页打开以来用显示器上的相机按钮截取的画面。更早的截图可以从下载的文件中添加。",
  ],
  addScreen: ["Add the screen", "添加当前画面"],
  addFiles: ["Add pictures", "添加图片"],
  remove: ["Leave out picture {0}", "移除第 {0} 张图片"],
} satisfies Record<string, Pair>;

export function picturesOf(folder: string): Picture[] {
  return screenshots.value.filter((each) => each.folder === folder).map(({ picture }) => picture);
}

function Thumbnail({ picture, number }: { picture: Picture; number: number }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(new Blob([new Uint8Array(picture.bytes)])), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const remove = ({ detail: clicks }: MouseEvent): void => {
    // The second click of a double click would fall on the next picture.
    if (clicks <= 1) screenshots.value = screenshots.value.filter((each) => each.picture !== picture);
  };
  return (
    <li>
      <img src={url} alt={picture.name} />
      <button
        type="button"
        class="button"
        aria-label={say(WORDS.remove, number)}
        title={say(WORDS.remove, number)}
        onClick={remove}
      >
        ×
      </button>
    </li>
  );
}

export function ScreenshotList({ folder }: { folder: string }): JSX.Element {
  const [reasons, setReasons] = useState<readonly Pair[]>([]);
  const [screen] = screensToPrint();
  const addFiles = async (files: readonly File[]): Promise<void> => {
    const refused: Pair[] = [];
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        keepPicture(
          folder,
          concerning(file.name, () => pictureOf(file.name, bytes)),
        );
      } catch (error) {
        refused.push(reasonOf(error));
      }
    }
    setReasons(refused);
  };
  return (
    <>
      <p>{say(WORDS.about)}</p>
      <ul class="row report-screenshots">
        {picturesOf(folder).map((picture, at) => (
          <Thumbnail key={picture} picture={picture} number={at + 1} />
        ))}
        <li class="row">
          <Action run={() => keepFrame(folder, screensToPrint()[0])} disabled={!screen}>
            {say(WORDS.addScreen)}
          </Action>
          <Picker label={say(WORDS.addFiles)} onPick={addFiles} />
        </li>
      </ul>
      {reasons.map((reason) => (
        <p key={reason} role="alert">
          {say(reason)}
        </p>
      ))}
    </>
  );
}
