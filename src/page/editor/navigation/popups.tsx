/** The menu of commands, and the dialogs for a new name and for the help's index. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { filled } from "../../../program/refusal.ts";
import { type Pair, say } from "../../platform/language.ts";
import { HelpIndex } from "../../widgets/code/help/help-index.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { focusCode, NameDialog } from "../name-dialog.tsx";
import { moveByArrows } from "./arrows.ts";
import { COMMANDS, type Command } from "./commands.ts";
import type { Navigation } from "./navigation.ts";

const WORDS = {
  code: ["Code", "代码"],
  about: [
    "Definition, references, outline, find, rename, format and help",
    "定义、引用、大纲、查找、重命名、格式化和帮助",
  ],
  rename: ["Rename {0}", "重命名 {0}"],
  help: ["Help index", "帮助索引"],
} satisfies Record<string, Pair>;

const MARGIN_PX = 4;

/** On a touch screen the focus would raise the keyboard. */
export function returnToCode(): void {
  if (!matchMedia("(pointer: coarse)").matches) focusCode();
}

export function CodeMenuButton({ navigation }: { navigation: Navigation }): JSX.Element {
  const open = (button: HTMLElement): void => {
    const { left: x, bottom: y } = button.getBoundingClientRect();
    navigation.popup.value = { kind: "menu", x, y };
  };
  return (
    <button
      type="button"
      class="button code-menu-button"
      title={say(WORDS.about)}
      aria-haspopup="dialog"
      onClick={(event) => open(event.currentTarget)}
    >
      {say(WORDS.code)}
    </button>
  );
}

function keyOf({ key, macKey }: Command): string {
  const own = navigator.userAgent.includes("Mac") ? (macKey ?? key) : key;
  return own.replace("ArrowLeft", "←").replace("ArrowRight", "→");
}

function CodeMenu({ navigation, x, y }: { navigation: Navigation; x: number; y: number }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const menu = dialog.current;
    if (!menu) return;
    menu.showModal();
    const { offsetWidth: width, offsetHeight: height } = menu;
    const top = y + height + MARGIN_PX < innerHeight ? y : y - height;
    menu.style.left = `${Math.max(MARGIN_PX, Math.min(x, innerWidth - width - MARGIN_PX))}px`;
    menu.style.top = `${Math.max(MARGIN_PX, top)}px`;
  }, [x, y]);
  const close = (): void => {
    dialog.current?.close();
    if (navigation.popup.value?.kind === "menu") navigation.popup.value = undefined;
  };
  const choose = ({ run }: Command): void => {
    close();
    returnToCode();
    void navigation.run(run);
  };
  const isEnabled = (command: Command): boolean =>
    command.isEnabled?.(navigation) ?? (command.worksAnywhere || navigation.code !== undefined);
  return (
    <dialog
      ref={dialog}
      class="code-menu"
      aria-label={say(WORDS.code)}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
      onKeyDown={(event) => moveByArrows(event, "button:enabled")}
    >
      {COMMANDS.map((command) => (
        <button key={command.key} type="button" disabled={!isEnabled(command)} onClick={() => choose(command)}>
          {say(command.title)}
          <kbd>{keyOf(command)}</kbd>
        </button>
      ))}
    </dialog>
  );
}

export function NavigationPopup({ navigation }: { navigation: Navigation }): JSX.Element | null {
  const popup = navigation.popup.value;
  const close = (): void => {
    if (navigation.popup.value === popup) navigation.popup.value = undefined;
  };
  const question = useMemo(
    () =>
      popup?.kind === "rename" && {
        title: filled(WORDS.rename, popup.name),
        suggestion: popup.name,
        keepsCase: true,
        use: (name: string) => navigation.rename(popup, name),
      },
    [popup],
  );
  if (question) return <NameDialog question={question} onClose={close} />;
  if (popup?.kind === "menu") return <CodeMenu navigation={navigation} x={popup.x} y={popup.y} />;
  if (!popup) return null;
  const runExample = (name: string, source: string): void => {
    close();
    navigation.surroundings().onExample(name, source);
  };
  return (
    <Dialog title={say(WORDS.help)} onClose={close} thenFocus={returnToCode}>
      <HelpIndex onRun={runExample} />
    </Dialog>
  );
}
