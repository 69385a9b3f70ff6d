/** A project that lists its sources, in its own file or in a `.PRJ`, keeps the list in step with its files. */
import { isPrj, isSource } from "../../program/file-kinds.ts";
import { PROJECT_FILE, type ProjectFile } from "../../program/project-file.ts";
import { isVersionOf } from "../../project/linking.ts";
import type { Workspace } from "./workspace.ts";

/** What a project's own file has to say once a file has been deleted, or with `to` renamed. */
export function listAfterMove({ stored }: Workspace, from: string, to?: string): ProjectFile | undefined {
  const { sources = [], main } = stored;
  if (main !== from && !sources.includes(from)) return undefined;
  const moved = sources.flatMap((name) => (name === from ? (to ?? []) : name)).filter(isSource);
  return { sources: moved.length > 0 ? moved : undefined, main: main === from ? to : main };
}

/**
 * The list with those of the new files that belong on it, or undefined if there are none. The workspace has the files
 * already. Another `main`, a copy, and a source that is included would only be linked twice. A `.PRJ` is never written:
 * the project's own file takes the list over.
 */
export function listWithNewFiles(
  { code, found, stored }: Workspace,
  names: readonly string[],
): ProjectFile | undefined {
  const [program, second] = found.filter(({ listedBy }) => listedBy !== "nothing");
  const isAmbiguous = second !== undefined && stored.main === undefined;
  const bringsList = names.some((name) => name === PROJECT_FILE || isPrj(name));
  if (!program || isAmbiguous || bringsList) return undefined;
  const listed = program.listedBy === "prj" ? (program.listing?.sources ?? []) : program.sources;
  const included = names.flatMap((name) => code.withIncluded([name]).slice(1));
  const compiled = [...code.withIncluded(listed), ...included];
  const hasMain = code.hasMain(program.main) !== "no";
  const belongs = (name: string): boolean =>
    !compiled.includes(name) &&
    !(hasMain && code.hasMain(name) === "yes") &&
    !listed.some((original) => isVersionOf(code, name, original));
  const joining = names.filter(isSource).filter(belongs);
  return joining.length > 0 ? { sources: [...new Set([...program.sources, ...joining])] } : undefined;
}
