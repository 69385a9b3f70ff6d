/** The line that made a call, and under it the line of each caller. Every one is a link. */
import type { JSX } from "preact";
import { type CallView, siteName } from "../../debugger/call.ts";
import type { Site } from "../../program/probe.ts";
import { functionAround, listingOutline } from "./listing-outline.ts";
import { editionOf } from "./sources.ts";
import "./debugging.css";

interface Props {
  /** The outermost call first. */
  chain: readonly CallView[];
  current?: Site;
  /** Where a line is shown, if not in its own file. */
  shownAt?(site: Site): Site;
  textOf(file: string): string | undefined;
  onOpen(site: Site): void;
}

export function CallChain({ chain, current, shownAt, textOf, onOpen }: Props): JSX.Element {
  const row = ({ id, from, caller }: CallView): JSX.Element | undefined => {
    if (!from) return undefined;
    const shown = shownAt?.(from) ?? from;
    const text = textOf(shown.file) ?? "";
    // A port traces only the report's functions, so its line may be in a helper of the caller's.
    const helper = editionOf(from.file) && functionAround(listingOutline(shown.file, text), shown.line)?.name;
    return (
      <li key={id}>
        <button type="button" aria-current={from === current} data-keeps-focus onClick={() => onOpen(from)}>
          <u>{siteName(shown)}</u> <i>{helper ?? caller}</i> {text.split("\n")[shown.line - 1]?.trim()}
        </button>
      </li>
    );
  };
  return <ol class="call-chain">{chain.toReversed().map(row)}</ol>;
}
