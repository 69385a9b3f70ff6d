/**
 * Appending to a file without copying it. A file's bytes never change once the disk has them, but the memory behind
 * them may have room to spare, and filling that disturbs nobody who holds the shorter version:
 *
 *   [ the file as it was ][ appended ][ room to spare … ]
 */

/** A file shorter than this is cheap to copy, and gets no room to spare. */
const SMALL_FILE = 8192;

/** For each buffer with room to spare, the longest version in it. Only that one may grow in place. */
const longestVersions = new WeakMap<ArrayBufferLike, Uint8Array>();

/** The file with `tail` after it. Any number of appends take time in proportion to the bytes appended. */
export function appended(file: Uint8Array, tail: ArrayLike<number>): Uint8Array {
  const length = file.length + tail.length;
  let longer: Uint8Array;
  if (longestVersions.get(file.buffer) === file && length <= file.buffer.byteLength) {
    longer = new Uint8Array(file.buffer, 0, length);
  } else {
    const capacity = length < SMALL_FILE ? length : 2 * length;
    longer = new Uint8Array(new ArrayBuffer(capacity), 0, length);
    longer.set(file);
  }
  longer.set(tail, file.length);
  longestVersions.set(longer.buffer, longer);
  return longer;
}

/** What has been added to `previous`, where it is plain at a glance that `file` grew from it in place. */
export function addedTail(file: Uint8Array | undefined, previous: Uint8Array | undefined): Uint8Array | undefined {
  if (!file || !previous || longestVersions.get(previous.buffer) !== file) return undefined;
  return file.subarray(previous.length);
}

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at]) return false;
  }
  return true;
}
