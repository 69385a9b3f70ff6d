import type { JSX } from "preact";
import { entryOf, isBuiltIn, PROGRAM_NAMES } from "../platform/catalogue.ts";
import { useMessages } from "../platform/i18n/language.ts";
import { ALL_QUIRKS, activeQuirks, type Router } from "../platform/route.ts";
import { useStore } from "../platform/store.ts";
import { Link } from "../widgets/link.tsx";
import { LanguageButton, ViewLinks } from "../widgets/navigation.tsx";

function Edition({ router }: { router: Router }): JSX.Element {
  const m = useMessages();
  const route = useStore(router);
  const count = activeQuirks(route).length;
  const edition = count === 0 ? "mended" : count === entryOf(route.program).quirks.length ? "asWritten" : "mixed";
  const choice = (name: "mended" | "asWritten", quirks: readonly string[]): JSX.Element => (
    <button type="button" class="button" aria-pressed={edition === name} onClick={() => router.go({ quirks })}>
      {m[name]}
    </button>
  );
  return (
    <section>
      <h2>{m.edition}</h2>
      <div class="segments">
        {choice("mended", [])}
        {choice("asWritten", ALL_QUIRKS)}
      </div>
      <p>{m.editionNotes[edition]}</p>
    </section>
  );
}

export function SidePanel({ router }: { router: Router }): JSX.Element {
  const m = useMessages();
  const { program } = useStore(router);
  const { controls, quirks } = entryOf(program);
  return (
    <aside class="side">
      <header>
        <h1>Turbo VGA</h1>
        <p>{m.tagline}</p>
      </header>
      <ViewLinks router={router} />
      <nav aria-label={m.programsLabel}>
        <div class="segments">
          {PROGRAM_NAMES.map((name) => (
            <Link key={name} router={router} to={{ program: name }} current={name === program}>
              {m.programs[name].name}
            </Link>
          ))}
        </div>
        <p>{isBuiltIn(program) ? m.programs[program].note : m.cProgramNote(program)}</p>
      </nav>
      {quirks.length > 0 && <Edition router={router} />}
      <section class="key-list">
        <h2>{m.keys}</h2>
        <dl>
          {controls.map(({ key, caps, action }) => (
            <div key={key}>
              <dt>
                {caps.map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{m.actions[action]}</dd>
            </div>
          ))}
        </dl>
      </section>
      <nav class="tools" aria-label={m.tools}>
        <Link router={router} to={{ view: "disk" }}>
          {m.disk}
        </Link>
        <Link router={router} to={{ view: "settings" }}>
          {m.settings}
        </Link>
        <LanguageButton />
      </nav>
    </aside>
  );
}
