/** The zip library does not check what it unpacks against the checksums in the zip's directory. This does. */
import { gzipSync } from "fflate";

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;

/** A gzip stream ends with the CRC-32 of its contents, and then their length. */
function crc32(bytes: Uint8Array): number {
  const { buffer, byteOffset, length } = gzipSync(bytes, { level: 0 });
  return new DataView(buffer).getUint32(byteOffset + length - 8, true);
}

/** Walks back from the end of the file, so that it needs no offsets and reads Zip64 too. */
function listedChecksums(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let at = zip.length - 22;
  while (view.getUint32(at, true) !== END_OF_DIRECTORY) at--;
  const checksums = new Set<number>();
  for (let left = view.getUint16(at + 10, true); left > 0 && --at >= 0; ) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    checksums.add(view.getUint32(at + 16, true));
    left--;
  }
  return checksums;
}

export function isDamaged(zip: Uint8Array, unpacked: readonly Uint8Array[]): boolean {
  const listed = listedChecksums(zip);
  return unpacked.some((bytes) => !listed.has(crc32(bytes)));
}
