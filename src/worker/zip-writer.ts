/** Packs files into a zip a piece at a time, so that a page stays alive while it packs a full disk. */
import { Zip, ZipDeflate } from "fflate";
import { type Contents, fetchBytes } from "../../bios/contents.ts";

const PIECE_BYTES = 1 << 20;

/** Names are marked as UTF-8. A path that ends with a slash is an empty folder's. */
export async function writeZip(files: Iterable<readonly [path: string, contents: Contents]>): Promise<Uint8Array> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  let sincePause = 0;
  for (const [path, contents] of files) {
    const bytes = await fetchBytes(contents);
    const entry = new ZipDeflate(path, { level: 1 });
    zip.add(entry);
    for (let at = 0; at === 0 || at < bytes.length; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      entry.push(piece, at + PIECE_BYTES >= bytes.length);
      sincePause += piece.length;
      if (sincePause < PIECE_BYTES) continue;
      sincePause = 0;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  zip.end();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
