import type { JSX } from "preact";
import { nameOf } from "../../program/project.ts";
import { CATALOGUE, entryOf, isBuiltIn, PROGRAM_NAMES } from "../platform/catalogue.ts";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { ALL_QUIRKS, activeQuirks, type Router } from "../platform/route.ts";
import { useStore } from "../platform/store.ts";
import { Link } from "../widgets/link.tsx";
import { LanguageButton, ViewLinks } from "../widgets/navigation.tsx";

const WORDS = {
  edition: ["Edition", "版本"],
  tagline: ["A DOS PC as Turbo C 2.0 saw it", "Turbo C 2.0 眼中的 DOS 电脑"],
  programsLabel: ["Programs", "程序"],
  cProgramNote: ["{0}, compiled here from the C source on the disk.", "{0}，由磁盘上的 C 源程序在本页编译。"],
  keys: ["Keys", "按键"],
  tools: ["Tools", "工具"],
} satisfies Record<string, Pair>;

const EDITION_NOTES = {
  mended: ["The original's bugs are put right.", "原程序的缺陷已修正。"],
  asWritten: ["With every bug of the original.", "保留原程序的全部缺陷。"],
  mixed: ["With some bugs of the original.", "保留原程序的部分缺陷。"],
} satisfies Record<string, Pair>;

function Edition({ router }: { router: Router }): JSX.Element {
  const say = useSay();
  const route = useStore(router);
  const count = activeQuirks(route).length;
  const edition = count === 0 ? "mended" : count === entryOf(route.program).quirks.length ? "asWritten" : "mixed";
  const choice = (name: "mended" | "asWritten", quirks: readonly string[]): JSX.Element => (
    <button type="button" class="button" aria-pressed={edition === name} onClick={() => router.go({ quirks })}>
      {say(COMMON[name])}
    </button>
  );
  return (
    <section>
      <h2>{say(WORDS.edition)}</h2>
      <div class="segments">
        {choice("mended", [])}
        {choice("asWritten", ALL_QUIRKS)}
      </div>
      <p>{say(EDITION_NOTES[edition])}</p>
    </section>
  );
}

export function SidePanel({ router }: { router: Router }): JSX.Element {
  const say = useSay();
  const { program } = useStore(router);
  const { controls, quirks } = entryOf(program);
  return (
    <aside class="side">
      <header>
        <h1>Turbo VGA</h1>
        <p>{say(WORDS.tagline)}</p>
      </header>
      <ViewLinks router={router} />
      <nav aria-label={say(WORDS.programsLabel)}>
        <div class="segments">
          {PROGRAM_NAMES.map((name) => (
            <Link key={name} router={router} to={{ program: name }} current={name === program}>
              {say(CATALOGUE[name].name)}
            </Link>
          ))}
        </div>
        <p>{isBuiltIn(program) ? say(CATALOGUE[program].note) : say(WORDS.cProgramNote, nameOf(program))}</p>
      </nav>
      {quirks.length > 0 && <Edition router={router} />}
      <section class="key-list">
        <h2>{say(WORDS.keys)}</h2>
        <dl>
          {controls.map(({ key, caps, action }) => (
            <div key={key}>
              <dt>
                {caps.map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{say(action)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <nav class="tools" aria-label={say(WORDS.tools)}>
        <Link router={router} to={{ view: "disk" }}>
          {say(COMMON.disk)}
        </Link>
        <Link router={router} to={{ view: "settings" }}>
          {say(COMMON.settings)}
        </Link>
        <LanguageButton />
      </nav>
    </aside>
  );
}
