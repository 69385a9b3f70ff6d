import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Pair, say } from "../platform/language.ts";
import type { Computer } from "../session/computer.ts";

const WORDS = {
  screenText: ["Text on the screen", "屏幕上的文字"],
} satisfies Record<string, Pair>;

const SETTLE_MS = 150;

/** A row without the blocks and rules that only draw pictures. */
function spoken(row: string): string {
  return row.replace(/[\u2500-\u25ff\s]+/g, " ").trim();
}

/** The rows that are new, whether or not the screen has scrolled. */
function newRows(before: readonly string[], now: readonly string[]): string[] {
  const unmatched = [...before];
  const added: string[] = [];
  for (const row of now) {
    const at = unmatched.indexOf(row);
    if (at < 0) added.push(row);
    else unmatched.splice(at, 1);
  }
  return added;
}

/** The text screen for a screen reader: all of it to browse, and what has changed read out. */
export function ScreenReader({ computer }: { computer: Pick<Computer, "text"> }): JSX.Element {
  const rows = computer.text.value;
  const words = rows.map(spoken).filter(Boolean).join("\n");
  const announced = useRef<string[]>([]);
  const [news, setNews] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => {
      setNews(newRows(announced.current, words.split("\n")).join("\n"));
      announced.current = words.split("\n");
    }, SETTLE_MS);
    return (): void => clearTimeout(timer);
  }, [words]);
  return (
    <section class="unseen" aria-label={say(WORDS.screenText)}>
      <pre id="screen-text">{rows.join("\n")}</pre>
      <div role="log" aria-live="polite">
        {news}
      </div>
    </section>
  );
}
