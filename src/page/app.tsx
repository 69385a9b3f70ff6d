import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSource, nameOf } from "../program/project.ts";
import type { Computer } from "./platform/computer.ts";
import { settings } from "./platform/storage/settings.ts";
import { useStore } from "./platform/store.ts";
import { SidePanel } from "./play/side-panel.tsx";
import { returnFocusAfterClick } from "./widgets/focus.ts";
import { useModule, useTouchScreen } from "./widgets/hooks.ts";
import { Monitor } from "./widgets/monitor.tsx";
import { NoticeList } from "./widgets/notice-list.tsx";
import { ScreenReader } from "./widgets/screen-reader.tsx";

const loadDisk = (): Promise<typeof import("./play/disk-panel.tsx")> => import("./play/disk-panel.tsx");
const loadSettings = (): Promise<typeof import("./play/settings-panel.tsx")> => import("./play/settings-panel.tsx");
const loadTouch = (): Promise<typeof import("./widgets/touch-controls.tsx")> => import("./widgets/touch-controls.tsx");
const loadLearn = (): Promise<typeof import("./learn/learn-view.tsx")> => import("./learn/learn-view.tsx");
const loadEditor = (): Promise<typeof import("./editor/editor-view.tsx")> => import("./editor/editor-view.tsx");
const loadCompare = (): Promise<typeof import("./compare/compare-view.tsx")> => import("./compare/compare-view.tsx");

export function App({ computer }: { computer: Computer }): JSX.Element {
  const { router } = computer;
  const { program, view } = useStore(router);
  const { touch } = useStore(settings);
  const hasTouchScreen = useTouchScreen();
  const showsTouch = touch === "on" || (touch === "auto" && hasTouchScreen);
  const [dropped, setDropped] = useState<readonly File[]>([]);
  const DiskPanel = useModule(view === "disk", loadDisk)?.DiskPanel;
  const SettingsPanel = useModule(view === "settings", loadSettings)?.SettingsPanel;
  const TouchControls = useModule(showsTouch, loadTouch)?.TouchControls;
  const { ready } = useStore(computer.status);
  const workbenches = {
    learn: useModule(view === "learn", loadLearn)?.LearnView,
    edit: useModule(view === "edit", loadEditor)?.EditorView,
    compare: useModule(view === "compare", loadCompare)?.CompareView,
  };
  const Workbench = view === "learn" || view === "edit" || view === "compare" ? workbenches[view] : undefined;

  useEffect(() => {
    document.addEventListener("click", returnFocusAfterClick);
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      setDropped([...event.dataTransfer.files]);
      router.go({ view: "disk" });
    });
  }, [router]);

  const close = (): void => {
    setDropped([]);
    router.go({ view: "play" });
  };
  const runAdded = (names: readonly string[]): void => {
    const sources = names.filter(isSource);
    if (sources.length === 0) return;
    setDropped([]);
    router.go({
      program: { sources, ...router.state.defaults, delayDivisor: undefined },
      view: "edit",
      file: undefined,
    });
    computer.reset();
  };
  if (Workbench && ready) return <Workbench computer={computer} />;
  return (
    <div class={showsTouch ? "app with-touch" : "app"}>
      <main>
        <NoticeList />
        <Monitor computer={computer} />
        {showsTouch && TouchControls && <TouchControls keys={computer.keys} program={nameOf(program)} />}
        <ScreenReader computer={computer} />
      </main>
      <SidePanel router={router} />
      {view === "disk" && DiskPanel && (
        <DiskPanel disk={computer.disk} dropped={dropped} onDropped={runAdded} onClose={close} />
      )}
      {view === "settings" && SettingsPanel && <SettingsPanel onClose={close} />}
    </div>
  );
}
