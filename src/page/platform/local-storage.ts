/** JSON in `localStorage`, which a browser may deny or which may be full. */

/** Undefined if there is nothing under the key, or if it is not JSON. The caller checks its shape. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** False if it could not be stored. */
export function writeStored(key: string, value: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
