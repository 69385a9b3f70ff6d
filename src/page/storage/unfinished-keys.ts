/** Whether there are unfinished games is all that the first screen needs of `unfinished.ts`. */
export const PREFIX = "turbo-vga.unfinished.";

export function unfinishedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
