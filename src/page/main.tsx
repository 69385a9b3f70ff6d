import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { currentLanguage, LANGUAGE_TAGS } from "./platform/language.ts";
import { reportLoadFailure } from "./platform/notices.ts";
import { obtainIsolation, watchForUpdates } from "./platform/offline/isolation.ts";
import { settings } from "./platform/settings.ts";
import { Computer } from "./session/computer.ts";
import "./styles/index.css";

/** The rest of the site is fetched only after the first picture has been up for this long. */
const OFFLINE_DELAY_MS = 1500;

async function cacheSite(): Promise<void> {
  const { prepareOffline } = await import("./platform/offline/offline-use.ts");
  await prepareOffline(import.meta.url);
}

async function start(root: HTMLElement): Promise<void> {
  settings.subscribe(() => {
    document.documentElement.lang = LANGUAGE_TAGS[currentLanguage()];
  });
  if (!crossOriginIsolated) {
    const obstacle = await obtainIsolation();
    if (!obstacle) return;
    const { CannotRun } = await import("./play/cannot-run.tsx");
    render(<CannotRun obstacle={obstacle} />, root);
    return;
  }
  history.replaceState(null, "");
  watchForUpdates();
  const computer = new Computer();
  render(<App computer={computer} />, root);
  const stopWatching = effect(() => {
    // Learn and Compare may open with no program behind them.
    const hasOpened = computer.isLit.value || computer.session.state.name === "idle";
    if (!hasOpened) return;
    stopWatching();
    if (import.meta.env.PROD) setTimeout(() => cacheSite().catch(reportLoadFailure), OFFLINE_DELAY_MS);
  });
  await computer.switchOn();
}

void start(document.body);
