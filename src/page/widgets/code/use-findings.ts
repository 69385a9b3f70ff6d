import { type Remote, wrap } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Contents, fetchAll } from "../../../../bios/contents.ts";
import type { Project } from "../../../program/project.ts";
import type { check, Findings } from "../../../worker/check-main.ts";
import { reportLoadFailure } from "../../platform/notices.ts";
import { sourceFiles } from "../../programs/samples.ts";
import { reportUnreadable } from "../../storage/fetching.ts";
import type { Files } from "../../storage/files.ts";

const QUIET_MS = 300;

/** Source goes to the worker at once. A header may be called anything, so any other file goes when it is asked for. */
async function findingsOf(checkInWorker: Remote<typeof check>, project: Project, disk: Files): Promise<Findings> {
  const { folder = "" } = project;
  const isInFolder = ([path]: readonly [string, Contents]): boolean => path.startsWith(folder);
  const own = folder === "" ? sourceFiles(disk) : new Map([...disk].filter(isInFolder));
  let sent = [...sourceFiles(own)].filter(isInFolder);
  for (;;) {
    const { lacking, ...findings } = await checkInWorker(project, [...own.keys()], await fetchAll(sent));
    if (lacking.length === 0) return findings;
    sent = [...sent, ...[...own].filter(([path]) => lacking.includes(path))];
  }
}

/** What the compiler says of a program, a moment after the disk last changed. Undefined until it has first looked. */
export function useFindings(project: Project | undefined, disk: Files): Findings | undefined {
  const worker = useMemo(
    () => new Worker(new URL("../../../worker/check-main.ts", import.meta.url), { type: "module" }),
    [],
  );
  const checkInWorker = useMemo(() => ({ call: wrap<typeof check>(worker) }), [worker]);
  const subject = JSON.stringify(project);
  const [latest, setLatest] = useState<{ subject: string; findings: Findings }>();
  useEffect(() => {
    worker.addEventListener("error", reportLoadFailure);
    return (): void => worker.terminate();
  }, [worker]);
  useEffect(() => {
    if (!project) return undefined;
    let isCurrent = true;
    const show = (findings: Findings): void => {
      if (isCurrent) setLatest({ subject, findings });
    };
    const timer = setTimeout(
      () => findingsOf(checkInWorker.call, project, disk).then(show, reportUnreadable),
      QUIET_MS,
    );
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [checkInWorker, subject, disk]);
  return latest?.subject === subject ? latest?.findings : undefined;
}
