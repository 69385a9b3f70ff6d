import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { functionAround, type Place } from "../../platform/debugging/sources.ts";
import { type Pair, useSay } from "../../platform/language.ts";
import { Action, Scroller } from "../../widgets/workbench.tsx";

const WORDS = {
  file: ["File", "文件"],
  follow: ["Follow the program", "跟随程序"],
} as const satisfies Record<string, Pair>;

const COMMENT = /^\s*(\/\*|\*|\/\/)/;

interface Props {
  files: ReadonlyMap<string, string>;
  /** Where the program is, and where the user has chosen to look instead. */
  running: Place | undefined;
  chosen: Place | undefined;
  onChoose(place: Place | undefined): void;
}

export function SourcePanel({ files, running, chosen, onChoose }: Props): JSX.Element {
  const say = useSay();
  const { file = "", line = 0 } = chosen ?? running ?? {};
  const listing = useRef<HTMLOListElement>(null);
  const text = files.get(file) ?? files.get(file.toUpperCase()) ?? "";
  const rows = useMemo(() => {
    const lines = text.split("\n");
    const [first, last] = line > 0 ? functionAround(lines, line) : [0, 0];
    return lines.map((row, at) => {
      const marks = [at + 1 >= first && at < last && "running", COMMENT.test(row) && "comment"];
      return (
        <li key={at} class={marks.filter(Boolean).join(" ")} aria-current={at + 1 === line ? "true" : undefined}>
          {row}
        </li>
      );
    });
  }, [text, line]);
  useLayoutEffect(() => {
    const [pane, row] = [
      listing.current?.parentElement,
      listing.current?.children[line - 1] as HTMLElement | undefined,
    ];
    if (!pane || !row) return;
    const offset = row.offsetTop - pane.scrollTop;
    if (offset < 60 || offset > pane.clientHeight - 120) pane.scrollTop = row.offsetTop - pane.clientHeight / 3;
  }, [rows, line]);
  return (
    <>
      <div class="row">
        <label class="field">
          {say(WORDS.file)}
          <select value={file} onChange={({ currentTarget }) => onChoose({ file: currentTarget.value, line: 0 })}>
            {[...files.keys()].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <Action pressed={!chosen} run={() => onChoose(undefined)}>
          {say(WORDS.follow)}
        </Action>
      </div>
      <Scroller label={file || say(WORDS.file)}>
        <ol class="listing" ref={listing}>
          {rows}
        </ol>
      </Scroller>
    </>
  );
}
