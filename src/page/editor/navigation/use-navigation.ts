import type { Extension } from "@codemirror/state";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useShortcuts } from "../use-shortcuts.ts";
import { COMMANDS, navigationExtension } from "./commands.ts";
import { Navigation, type Surroundings } from "./navigation.ts";
import "./navigation.css";

const ANYWHERE = COMMANDS.filter(({ worksAnywhere }) => worksAnywhere);

/** Each project gets a navigation of its own. The extension is for the code editor, and has the `others` in it. */
export function useNavigation(
  surroundings: Surroundings,
  others: Extension,
): { navigation: Navigation; extension: Extension } {
  const latest = useRef(surroundings);
  latest.current = surroundings;
  const navigation = useMemo(() => new Navigation(() => latest.current), [surroundings.editor.workspace.folder]);
  useEffect(() => (): void => navigation.close(), [navigation]);
  // A running program gets every function key.
  useShortcuts(Object.fromEntries(ANYWHERE.map(({ key, run }) => [key, (): void => void navigation.run(run)])), [
    "Shift+F1",
  ]);
  const extension = useMemo(() => [others, navigationExtension(navigation)], [others, navigation]);
  return { navigation, extension };
}
