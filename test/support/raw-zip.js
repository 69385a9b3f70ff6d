import { crc32 } from "node:zlib";
import { joined } from "./gbk.js";

const words = (...values) => new Uint8Array(Uint16Array.from(values).buffer);
const longs = (...values) => new Uint8Array(Uint32Array.from(values).buffer);

/** A zip whose names, flags, methods and checksums are just as given. Every file is stored, whatever its method says. */
export function rawZip(entries) {
  let files = joined();
  let directory = joined();
  for (const { name, bytes = "", flags = 0, method = 0, extra = "", checksum = crc32(joined(bytes)) } of entries) {
    const { length } = joined(bytes);
    const lengths = words(joined(name).length, extra.length);
    const facts = joined(words(20, flags, method, 0, 33), longs(checksum, length, length), lengths);
    directory = joined(directory, "PK\x01\x02", words(20), facts, words(0, 0, 0), longs(0, files.length), name, extra);
    files = joined(files, "PK\x03\x04", facts, name, extra, bytes);
  }
  const counts = words(0, 0, entries.length, entries.length);
  return joined(files, directory, "PK\x05\x06", counts, longs(directory.length, files.length), words(0));
}
