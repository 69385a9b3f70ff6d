import type { JSX } from "preact";
import { languageOf, useMessages } from "../platform/i18n/language.ts";
import type { Router } from "../platform/route.ts";
import { changeSettings, settings } from "../platform/storage/settings.ts";
import { useStore } from "../platform/store.ts";
import { Link } from "./link.tsx";

const MAIN_VIEWS = ["play", "learn", "edit", "compare"] as const;

export function ViewLinks({ router }: { router: Router }): JSX.Element {
  const m = useMessages();
  const open = useStore(router).view;
  return (
    <nav class="views" aria-label={m.viewsLabel}>
      {MAIN_VIEWS.map((view) => (
        <Link key={view} router={router} to={{ view }} current={view === open}>
          {m.views[view]}
        </Link>
      ))}
    </nav>
  );
}

export function LanguageButton(): JSX.Element {
  const other = languageOf(useStore(settings)) === "zh" ? "en" : "zh";
  return (
    <button type="button" class="button" lang={other} onClick={() => changeSettings({ language: other })}>
      {useMessages().otherLanguage}
    </button>
  );
}
