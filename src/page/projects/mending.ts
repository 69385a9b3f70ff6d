/** Carries out the compiler's mends on the disk's files. */
import { fromBytes, toByteArray } from "../../../bios/codepage-437.ts";
import { bytesInMemory, type Contents } from "../../../bios/contents.ts";
import { applyMends } from "../../compiler/check/mends.ts";
import type { Mend } from "../../compiler/diagnostics.ts";
import { decodeSource, encodingOf } from "../../compiler/encoding.ts";
import { UTF_8 } from "../../program/encodings.ts";
import type { Changes, Files } from "../storage/files.ts";
import { convertedFiles, recognisable } from "./encoding.ts";
import { spelledOn } from "./names.ts";
import { rewrite } from "./source-bytes.ts";

/** With CR LF and no byte order mark. Throws a `Refusal` if it then has to take an encoding that cannot hold it. */
function forDos(path: string, bytes: Uint8Array, ofProject: string | undefined): Changes {
  const withLineEnds = fromBytes(bytes).replace(/\r*\n/g, "\r\n");
  const plain = toByteArray(withLineEnds.replace(/^\xef\xbb\xbf/, ""));
  const needsMark = encodingOf(bytes, ofProject) === UTF_8 && recognisable(plain, ofProject) !== plain;
  if (!needsMark || !ofProject) return new Map([[path, plain]]);
  return convertedFiles(new Map([[path, toByteArray(withLineEnds)]]), ofProject, ofProject);
}

/** A file whose text has changed since it was checked is left as it is. `ofProject` is the project's encoding. */
export function mendedFiles(disk: Files, mends: readonly Mend[], ofProject: string | undefined): Changes {
  const changes = [...applyMends(mends)].flatMap(([name, text]): (readonly [string, Contents | undefined])[] => {
    const own = mends.filter(({ source }) => source.name === name);
    const path = spelledOn(disk, name);
    const bytes = path === undefined ? undefined : bytesInMemory(disk.get(path));
    if (path === undefined || !bytes || decodeSource(bytes, ofProject) !== own[0].source.text) return [];
    const written = rewrite(bytes, encodingOf(bytes, ofProject), text);
    const savesForDos = own.some(({ edits }) => edits.length === 0);
    return savesForDos ? [...forDos(path, written, ofProject)] : [[path, written]];
  });
  return new Map(changes);
}
