/**
 * Where the bin keeps what was deleted or replaced. Each deletion is a numbered folder that holds the files under their
 * old paths:
 *
 *   RECYCLED/3/SNAKE/BOARD.H      was SNAKE/BOARD.H
 */
export const BIN = "RECYCLED";

const IN_BIN = new RegExp(`^${BIN}/(\\d+)/(.*)$`, "s");

export function isInBin(path: string): boolean {
  return path.startsWith(`${BIN}/`);
}

export function pathInBin(number: number, oldPath: string): string {
  return `${BIN}/${number}/${oldPath}`;
}

/** The reverse of `pathInBin`. Undefined for a path that is part of no deletion. */
export function placeInBin(path: string): { number: number; oldPath: string } | undefined {
  const [, digits, oldPath] = IN_BIN.exec(path) ?? [];
  return digits ? { number: Number(digits), oldPath } : undefined;
}

/** The number for the next deletion, on a disk that has these paths. */
export function nextDeletion(paths: Iterable<string>): number {
  return 1 + Math.max(0, ...Array.from(paths, (path) => placeInBin(path)?.number ?? 0));
}
