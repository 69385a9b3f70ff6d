/** The whole manual: its functions by header, and a search. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Entry, MANUAL } from "../../../../compiler/manual/index.ts";
import { searchManual } from "../../../../compiler/manual/search.ts";
import { type Pair, say } from "../../../platform/language.ts";
import { About, HelpCard, type RunExample } from "./help-card.tsx";
import "./help-index.css";

const WORDS = {
  search: ["Search the help", "搜索帮助"],
  hint: ["A name, or words such as: fill colour", "函数名或关键词，如：填充 颜色"],
  count: ["Functions found: {0}", "找到 {0} 个函数"],
} satisfies Record<string, Pair>;

const FIRST_HEADERS = ["graphics.h", "conio.h", "stdio.h", "stdlib.h", "string.h", "math.h", "dos.h", "bios.h"];

const BY_NAME = [...MANUAL.values()].sort((a, b) => a.name.replace(/^_+/, "").localeCompare(b.name.replace(/^_+/, "")));
const HEADERS = [...new Set([...FIRST_HEADERS, ...BY_NAME.map(({ header }) => header).sort()])];

/** Its content is made only while it is open: there are hundreds. */
function Fold({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

function Entries({ entries, onRun }: { entries: readonly Entry[]; onRun: RunExample }): JSX.Element {
  const summaryOf = ({ name, about }: Entry): JSX.Element => (
    <>
      <code>{name}</code>
      {about && <About text={about} />}
    </>
  );
  return (
    <div class="entries">
      {entries.map((entry) => (
        <Fold key={entry.name} summary={summaryOf(entry)}>
          <HelpCard entry={entry} onRun={onRun} />
        </Fold>
      ))}
    </div>
  );
}

export function HelpIndex({ onRun }: { onRun: RunExample }): JSX.Element {
  const [query, setQuery] = useState("");
  const found = useMemo(() => (query.trim() === "" ? undefined : searchManual(query)), [query]);
  return (
    <>
      <div class="row">
        <input
          autofocus
          type="text"
          aria-label={say(WORDS.search)}
          placeholder={say(WORDS.hint)}
          autoCapitalize="off"
          spellcheck={false}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <span role="status">{found && say(WORDS.count, found.length)}</span>
      </div>
      <div class="help-index" key={query}>
        {found ? (
          <Entries entries={found} onRun={onRun} />
        ) : (
          HEADERS.map((header) => (
            <Fold key={header} summary={<code>{header}</code>}>
              <Entries entries={BY_NAME.filter((entry) => entry.header === header)} onRun={onRun} />
            </Fold>
          ))
        )}
      </div>
    </>
  );
}
