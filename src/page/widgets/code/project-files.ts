/** Gives a worker that compiles the files of a project that it turns out to need, and no others. */
import { type Contents, fetchAll } from "../../../../bios/contents.ts";
import type { Project } from "../../../program/project.ts";
import type { Lacking, SentFiles } from "../../../worker/sent-files.ts";
import { sourceFiles } from "../../programs/samples.ts";
import type { Files } from "../../storage/files.ts";

/** Source goes to the worker at once. A header may be called anything, so any other file goes when it is asked for. */
export async function withProjectFiles<Answer extends Lacking>(
  { folder = "" }: Project,
  disk: Files,
  ask: (files: SentFiles) => Promise<Answer>,
): Promise<Answer> {
  const isInFolder = ([path]: readonly [string, Contents]): boolean => path.startsWith(folder);
  const own = folder === "" ? sourceFiles(disk) : new Map([...disk].filter(isInFolder));
  let sent = [...sourceFiles(own)].filter(isInFolder);
  for (;;) {
    const answer = await ask({ paths: [...own.keys()], bytes: await fetchAll(sent) });
    if (answer.lacking.length === 0) return answer;
    sent = [...sent, ...[...own].filter(([path]) => answer.lacking.includes(path))];
  }
}
