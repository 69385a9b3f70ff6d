import { useEffect, useMemo } from "preact/hooks";
import type { Computer } from "../session/computer.ts";
import { Player } from "./player.ts";

/** A machine that lives as long as the view. With `computer`, it has the page's keys, and stops while the tab is hidden. */
export function usePlayer(computer?: Computer): Player {
  const player = useMemo(() => new Player(), []);
  useEffect(() => {
    let stoppedByHiding = false;
    const onVisibility = (): void => {
      if (stoppedByHiding && !document.hidden) player.give({ go: "run" });
      stoppedByHiding = document.hidden && player.state.snapshot?.state === "running";
      if (stoppedByHiding) player.give({ go: "pause" });
    };
    if (computer) {
      computer.keyTarget = player;
      document.addEventListener("visibilitychange", onVisibility);
    }
    return (): void => {
      document.removeEventListener("visibilitychange", onVisibility);
      if (computer?.keyTarget === player) computer.keyTarget = undefined;
      player.dispose();
    };
  }, [computer, player]);
  return player;
}
