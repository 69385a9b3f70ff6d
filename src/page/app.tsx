/** Puts up the view that the address names, and over it the Disk or Settings panel. All but Play load on demand. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSource } from "../program/project.ts";
import type { Computer } from "./platform/computer.ts";
import { mainView } from "./platform/route.ts";
import { useStore } from "./platform/store.ts";
import { PlayView } from "./play/play-view.tsx";
import { returnFocusAfterClick } from "./widgets/focus.ts";
import { useModule } from "./widgets/hooks.ts";

function MainView({ computer }: { computer: Computer }): JSX.Element {
  const view = mainView(useStore(computer.router));
  const { ready } = useStore(computer.status);
  // The machine is paused for a view that never came.
  const backToPlay = (): void => computer.router.go({ view: "play" });
  const views = {
    play: PlayView,
    learn: useModule(view === "learn", () => import("./learn/learn-view.tsx"), backToPlay)?.LearnView,
    edit: useModule(view === "edit", () => import("./editor/editor-view.tsx"), backToPlay)?.EditorView,
    compare: useModule(view === "compare", () => import("./compare/compare-view.tsx"), backToPlay)?.CompareView,
  };
  const View = (ready && views[view]) || PlayView;
  return <View computer={computer} />;
}

export function App({ computer }: { computer: Computer }): JSX.Element {
  const { router } = computer;
  const { view } = useStore(router);
  const { ready } = useStore(computer.status);
  const [dropped, setDropped] = useState<readonly File[]>([]);
  const close = (): void => router.go({ view: mainView(router.state) });
  const disk = useModule(view === "disk", () => import("./play/disk-panel.tsx"), close);
  const settings = useModule(view === "settings", () => import("./play/settings-panel.tsx"), close);

  useEffect(() => {
    document.addEventListener("click", returnFocusAfterClick);
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      router.go({ view: "disk" });
      setDropped([...event.dataTransfer.files]);
    });
    // However the panel is left, what was dropped must not be added again when it is next opened.
    router.watch((route) => {
      if (route.view !== "disk") setDropped([]);
    });
  }, [router]);

  const runAdded = (names: readonly string[]): void => {
    const sources = names.filter(isSource);
    if (sources.length === 0) return;
    const program = { sources, ...router.state.defaults, delayDivisor: undefined };
    router.go({ program, view: "edit", file: undefined });
    computer.reset();
  };
  return (
    <>
      <MainView computer={computer} />
      {view === "disk" && ready && disk && (
        <disk.DiskPanel disk={computer.disk} dropped={dropped} onDropped={runAdded} onClose={close} />
      )}
      {view === "settings" && settings && <settings.SettingsPanel onClose={close} />}
    </>
  );
}
