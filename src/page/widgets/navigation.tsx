import type { JSX } from "preact";
import { currentLanguage, type Pair, say } from "../platform/language.ts";
import { changeSettings } from "../platform/settings.ts";
import { MAIN_VIEWS, mainView, type Router } from "../session/route.ts";
import { Link } from "./link.tsx";

const WORDS = {
  viewsLabel: ["Views", "视图"],
  otherLanguage: ["中文", "English"],
} satisfies Record<string, Pair>;

const VIEW_NAMES = {
  play: ["Play", "玩"],
  learn: ["Learn", "学习"],
  edit: ["C editor", "C 编辑器"],
  compare: ["Compare", "对比"],
} satisfies Record<string, Pair>;

export function ViewLinks({ router }: { router: Router }): JSX.Element {
  const open = mainView(router.state);
  return (
    <nav class="views" aria-label={say(WORDS.viewsLabel)}>
      {MAIN_VIEWS.map((view) => (
        <Link key={view} router={router} to={{ view }} current={view === open}>
          {say(VIEW_NAMES[view])}
        </Link>
      ))}
    </nav>
  );
}

export function LanguageButton(): JSX.Element {
  const other = currentLanguage() === "zh" ? "en" : "zh";
  return (
    <button type="button" class="button" lang={other} onClick={() => changeSettings({ language: other })}>
      {say(WORDS.otherLanguage)}
    </button>
  );
}
