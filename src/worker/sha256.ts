import { type Contents, fetchBytes, isLazy } from "../../bios/contents.ts";

/** A file's bytes never change, so each is hashed once. */
const hashes = new WeakMap<Contents, string>();

/** The hash, unless it would have to be worked out. */
export function knownHash(contents: Contents): string | undefined {
  return (isLazy(contents) && contents.hash) || hashes.get(contents);
}

/** The SHA-256 of a file's bytes, in hex. */
export async function hashOf(contents: Contents): Promise<string> {
  const known = knownHash(contents);
  if (known) return known;
  const digest = await crypto.subtle.digest("SHA-256", (await fetchBytes(contents)) as Uint8Array<ArrayBuffer>);
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  hashes.set(contents, hash);
  return hash;
}
