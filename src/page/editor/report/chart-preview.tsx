/** The charts of one function, or the call graphs, as they will be in the report. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Figure } from "../../../report/figures.ts";
import type { Wording } from "../../../report/flow/statements.ts";
import { type Pair, say } from "../../platform/language.ts";
import { reportLoadFailure } from "../../platform/notices.ts";
import type { Reading } from "./use-reading.ts";

const WORDS = {
  preview: ["Preview", "预览"],
  noCalls: ["No function of this program calls another.", "这个程序的函数之间没有调用关系。"],
} satisfies Record<string, Pair>;

/** A function, by its place in the list. */
export type Subject = number | "calls";

interface Props {
  reading: Reading;
  subject: Subject;
  wording: Wording;
}

export function ChartPreview({ reading, subject, wording }: Props): JSX.Element {
  const [figures, setFigures] = useState<readonly Figure[]>();
  // The worker answers in order, so the last answer is that to the last question.
  useEffect(() => {
    reading.service.preview(subject, wording).then(setFigures, reportLoadFailure);
  }, [reading, subject, wording.language, wording.usesComments]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
    <section key={figures?.[0]?.name} class="report-preview" aria-label={say(WORDS.preview)} tabIndex={0}>
      {figures?.length === 0 && <p>{say(WORDS.noCalls)}</p>}
      {figures?.map(({ caption, svg }) => (
        <figure key={caption}>
          <figcaption>{caption}</figcaption>
          <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={caption} />
        </figure>
      ))}
    </section>
  );
}
