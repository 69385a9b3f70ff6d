/** In fullscreen a browser keeps Esc for itself, unless it has the Keyboard Lock API and grants the lock. */
import { signal } from "@preact/signals";

interface KeyboardLock {
  lock(codes: string[]): Promise<void>;
  unlock(): void;
}

export const swallowsEscape = signal(false);

async function lockEscape(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: KeyboardLock };
  swallowsEscape.value = document.fullscreenElement !== null;
  if (!keyboard?.lock) return;
  if (!document.fullscreenElement) {
    keyboard.unlock();
    return;
  }
  try {
    await keyboard.lock(["Escape"]);
    swallowsEscape.value = false;
  } catch {
    // The monitor's own Esc key stays.
  }
}

export function toggleFullscreen(): void {
  document.addEventListener("fullscreenchange", lockEscape);
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}
