import { wrap } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Project } from "../../../program/project.ts";
import type { check, Findings } from "../../../worker/check-main.ts";
import { reportLoadFailure } from "../../platform/notices.ts";
import { sourceFiles } from "../../platform/samples.ts";
import type { Files } from "../../platform/storage/files.ts";

const QUIET_MS = 300;

/** A header may be called anything, so a project's folder goes whole. The root would be the whole disk. */
function filesFor({ folder = "" }: Project, disk: Files): Files {
  return folder === "" ? sourceFiles(disk) : new Map([...disk].filter(([path]) => path.startsWith(folder)));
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
    const timer = setTimeout(async () => {
      const findings = await checkInWorker.call(project, filesFor(project, disk));
      if (isCurrent) setLatest({ subject, findings });
    }, QUIET_MS);
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [checkInWorker, subject, disk]);
  return latest?.subject === subject ? latest?.findings : undefined;
}
