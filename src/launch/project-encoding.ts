/** The encoding of a project that names none. */
import { decodeSource } from "../compiler/encoding.ts";
import { guessEncoding, remembering } from "../compiler/encoding-guess.ts";
import { MAX_SOURCE_BYTES } from "../compiler/limits.ts";
import { GBK } from "../program/encodings.ts";

const OWN_HEADER = /^[ \t]*#[ \t]*include[ \t]*"(?:[^"\n]*[\\/:])?([^"\n]+)"/gm;

const headersOf = remembering((bytes): string[] =>
  Array.from(decodeSource(bytes, GBK).matchAll(OWN_HEADER), ([, header]) => header),
);

/** One guess from the sources and the headers that they include. No other file is read, so no other goes on a tape. */
export function guessFromSources(
  sources: readonly string[],
  read: (name: string) => Uint8Array | undefined,
): string | undefined {
  const names = new Set(sources);
  const files: Uint8Array[] = [];
  for (const name of names) {
    const bytes = read(name);
    if (!bytes || bytes.length > MAX_SOURCE_BYTES) continue;
    files.push(bytes);
    for (const header of headersOf(bytes)) names.add(header);
  }
  return guessEncoding(files);
}
