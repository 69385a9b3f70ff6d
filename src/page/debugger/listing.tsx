/** A source file to read, with one line marked and brought into view, and the function around it shaded. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Scroller } from "../widgets/workbench.tsx";
import { functionAround, listingOutline } from "./listing-outline.ts";
import "./debugging.css";

/** The marked line is scrolled to if it is nearer than this to the top or the bottom, in pixels. */
const TOP_MARGIN = 60;
const BOTTOM_MARGIN = 120;

function rowsOf(file: string, text: string, line: number): JSX.Element[] {
  const outline = listingOutline(file, text);
  const { first = 0, last = 0 } = functionAround(outline, line) ?? {};
  return text.split("\n").map((row, at) => {
    const number = at + 1;
    const isComment = row.trim() !== "" && !outline.calls.has(number);
    const marks = [number >= first && number <= last && "running", isComment && "comment"];
    return (
      <li key={number} class={marks.filter(Boolean).join(" ")} aria-current={number === line ? "true" : undefined}>
        {row}
      </li>
    );
  });
}

/** `label` is the name of the file. */
export function Listing({ label, text, line }: { label: string; text: string; line: number }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const rows = useMemo(() => rowsOf(label, text, line), [label, text, line]);
  useLayoutEffect(() => {
    const pane = list.current?.parentElement;
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!pane || !row) return;
    const offset = row.offsetTop - pane.scrollTop;
    const isInView = offset >= TOP_MARGIN && offset <= pane.clientHeight - BOTTOM_MARGIN;
    if (!isInView) pane.scrollTop = row.offsetTop - pane.clientHeight / 3;
  }, [rows]);
  return (
    <Scroller label={label}>
      <ol class="listing" ref={list}>
        {rows}
      </ol>
    </Scroller>
  );
}
