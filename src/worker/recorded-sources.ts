import type { Contents } from "../../bios/contents.ts";
import type { FileSet } from "../launch/file-set.ts";
import type { Link } from "./link.ts";
import type { Launch } from "./protocol.ts";

/**
 * The files that a launch's project is compiled from. One that comes from the disk goes onto the tape, which then holds
 * all that a replay needs.
 */
export function recordedSources(link: Link, { tape, files }: Launch): FileSet {
  const onTape = new Map(tape.files.filter(([ms]) => ms === 0).map(([, name, bytes]) => [name, bytes]));
  const get = (path: string): Contents | undefined => {
    if (!onTape.has(path)) {
      onTape.set(path, files.get(path));
      link.report({ type: "files", entry: [0, path, files.get(path)] });
    }
    return onTape.get(path);
  };
  return { get, keys: () => new Set([...onTape.keys(), ...files.keys()]) };
}
