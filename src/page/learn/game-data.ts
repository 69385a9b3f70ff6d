import type { Snapshot } from "../../debug/snapshot.ts";
import type { GameData } from "../../games/traced-games.ts";

/** The debugger passes a program's data on without knowing its shape. Only the games have any. */
export function gameDataOf({ data }: Snapshot): GameData | undefined {
  return data as GameData | undefined;
}
