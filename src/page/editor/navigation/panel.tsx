/** The panel under the code: references, definitions, the outline, or what a search has found. It follows every edit. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Query } from "../../../navigation/search.ts";
import type { SymbolKind } from "../../../navigation/symbols.ts";
import { reasonOf } from "../../../program/refusal.ts";
import { COMMON } from "../../platform/common-words.ts";
import { type Pair, say } from "../../platform/language.ts";
import type { EditorContext } from "../editor-context.ts";
import { moveByArrows } from "./arrows.ts";
import { nameResults, outlineResults, type Results, searchResults } from "./listings.ts";
import type { Listing, Navigation } from "./navigation.ts";
import { returnToCode } from "./popups.tsx";
import type { Row } from "./rows.ts";

const TITLES: Readonly<Record<Listing["kind"], Pair>> = {
  references: ["References", "引用"],
  definitions: ["Definitions", "定义"],
  search: ["Find in files", "在文件中查找"],
  outline: ["Outline", "大纲"],
};
const KINDS: Readonly<Record<SymbolKind, Pair>> = {
  function: ["function", "函数"],
  variable: ["variable", "变量"],
  member: ["member", "成员"],
  type: ["type", "类型"],
  constant: ["constant", "常量"],
  macro: ["macro", "宏"],
  label: ["label", "标号"],
};
const WORDS = {
  looking: ["Looking…", "正在查找…"],
  matchCase: ["Match case", "区分大小写"],
  wholeWord: ["Whole word", "全词匹配"],
} satisfies Record<string, Pair>;

/** After an edit of the code, the list waits so long for the next. */
const QUIET_MS = 250;

interface Props {
  navigation: Navigation;
  editor: EditorContext;
}

function useResults(
  { navigation, editor }: Props,
  listing: Listing,
  query: Query,
): [Results | undefined, () => Promise<Results>] {
  const anchor = useMemo(() => "spot" in listing && { ...listing }, [listing]);
  const [latest, setLatest] = useState<{ listing: Listing; results: Results }>();
  const { files } = editor.computer.disk.state;
  const filesListed = useRef(files);
  const load = (): Promise<Results> => {
    if (anchor) return nameResults(navigation, listing.kind, anchor);
    return listing.kind === "search" ? searchResults(navigation, query) : outlineResults(navigation, query.text);
  };
  useEffect(() => {
    let isCurrent = true;
    const refresh = async (): Promise<void> => {
      const results = await load().catch((error) => ({ summary: reasonOf(error), groups: [] }));
      if (isCurrent) setLatest({ listing, results });
    };
    const timer = setTimeout(refresh, filesListed.current === files ? 0 : QUIET_MS);
    filesListed.current = files;
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [listing, query, files, listing.kind === "outline" && editor.file]);
  return [latest?.listing === listing ? latest.results : undefined, load];
}

function RowButton({ row, onClick }: { row: Row; onClick(): void }): JSX.Element {
  const [before, marked, after] = row.pieces;
  return (
    <button type="button" class={row.isNested ? "nested" : undefined} onClick={onClick}>
      <small>{row.line}</small>
      {row.kind && <small class="kind">{say(KINDS[row.kind])}</small>}
      <code>
        {before}
        <mark>{marked}</mark>
        {after}
      </code>
    </button>
  );
}

function Panel(props: Props & { listing: Listing }): JSX.Element {
  const { navigation, listing } = props;
  const panel = useRef<HTMLElement>(null);
  const [query, setQuery] = useState<Query>({ text: "", matchesCase: false, isWholeWord: false });
  const [results, load] = useResults(props, listing, query);
  const title = say(TITLES[listing.kind]);
  useLayoutEffect(() => {
    const field = panel.current?.querySelector("input");
    if (field && listing.kind === "search" && listing.text !== "") {
      field.value = listing.text;
      setQuery({ ...query, text: listing.text });
    }
    // On a touch screen the keyboard would hide the outline.
    const wantsTyping = listing.kind === "search" || !matchMedia("(pointer: coarse)").matches;
    if (field && wantsTyping) field.select();
    (field && wantsTyping ? field : panel.current)?.focus();
  }, [listing]);
  const hasResults = results !== undefined;
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [listing, hasResults]);

  const close = (): void => {
    navigation.listing.value = undefined;
    returnToCode();
  };
  const goToFirst = async (): Promise<void> => {
    const first = (await load()).groups[0]?.rows[0];
    if (first) navigation.jump(first);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key === "Enter" && (event.target as Element).matches("[type=text]")) void navigation.run(goToFirst);
    moveByArrows(event, "[type=text], .places button");
  };
  const tick = (label: Pair, option: "matchesCase" | "isWholeWord"): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        checked={query[option]}
        onChange={() => setQuery({ ...query, [option]: !query[option] })}
      />
      {say(label)}
    </label>
  );
  return (
    <section ref={panel} class="navigation-panel" aria-label={title} tabIndex={-1} onKeyDown={onKey}>
      <div class="row">
        {!("spot" in listing) && (
          <label class="field">
            <input
              type="text"
              aria-label={title}
              placeholder={title}
              autoCapitalize="off"
              spellcheck={false}
              onInput={(event) => setQuery({ ...query, text: event.currentTarget.value })}
            />
          </label>
        )}
        {listing.kind === "search" && tick(WORDS.matchCase, "matchesCase")}
        {listing.kind === "search" && tick(WORDS.wholeWord, "isWholeWord")}
        <p role="status">{say(results?.summary ?? WORDS.looking)}</p>
        <button type="button" class="button" onClick={close}>
          {say(COMMON.close)}
        </button>
      </div>
      <div class="places">
        {results?.groups.flatMap(({ title: heading, rows }, group) => [
          heading && <p key={group}>{say(heading)}</p>,
          ...rows.map((row, at) => <RowButton key={`${group} ${at}`} row={row} onClick={() => navigation.jump(row)} />),
        ])}
      </div>
    </section>
  );
}

export function NavigationPanel(props: Props): JSX.Element | null {
  const listing = props.navigation.listing.value;
  return listing ? <Panel key={listing.kind} {...props} listing={listing} /> : null;
}
