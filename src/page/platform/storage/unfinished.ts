/**
 * Games that were cut short, each kept as its tape. They are in `localStorage`, which can be written while a page is
 * closing. A tab holds a lock named after the game that it is playing, so that no other tab offers that game.
 */
import type { Tape } from "../../../program/tape.ts";
import { formatTape } from "../../../program/tape-format.ts";

const PREFIX = "turbo-vga.unfinished.";

/** The place where one run's tape is kept. Its key sorts by age. */
export class TapeSlot {
  readonly key: string;
  #release: () => void = (): void => undefined;

  constructor(key = `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2)}`) {
    this.key = key;
    const released = new Promise<void>((resolve) => {
      this.#release = resolve;
    });
    navigator.locks?.request(key, () => released).catch(() => undefined);
  }

  /** False if storage is denied or full. */
  save(tape: Tape): boolean {
    try {
      localStorage.setItem(this.key, formatTape(tape));
      return true;
    } catch {
      return false;
    }
  }

  /** Lets other tabs, and this one, offer the game. */
  close(): void {
    this.#release();
  }
}

export function discardUnfinished(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Where nothing can be stored, there is nothing to remove.
  }
}

/** A page that has just been closed may still hold its lock for a moment. */
const LOCK_PATIENCE_MS = 500;

async function isAbandoned(key: string): Promise<boolean> {
  try {
    await navigator.locks?.request(key, { signal: AbortSignal.timeout(LOCK_PATIENCE_MS) }, () => undefined);
    return true;
  } catch {
    return false;
  }
}

/** The key of the newest game that no tab is playing. */
export async function newestUnfinished(): Promise<string | undefined> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys.sort().reverse()) if (await isAbandoned(key)) return key;
  } catch {
    // Storage is denied.
  }
  return undefined;
}

export async function loadUnfinished(key: string): Promise<Tape> {
  const { checkTape } = await import("../../../program/tape-file.ts");
  const text = localStorage.getItem(key);
  if (text === null || !(await isAbandoned(key))) throw new Error("another tab has taken it up");
  return checkTape(JSON.parse(text));
}
