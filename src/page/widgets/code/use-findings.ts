import { wrap } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Project } from "../../../program/project.ts";
import type { check, Findings } from "../../../worker/check-main.ts";
import { sourceFiles } from "../../platform/samples.ts";

const QUIET_MS = 300;

/** What the compiler says of a program, a moment after the disk last changed. */
export function useFindings(project: Project, disk: ReadonlyMap<string, Uint8Array>): Findings | undefined {
  const worker = useMemo(
    () => new Worker(new URL("../../../worker/check-main.ts", import.meta.url), { type: "module" }),
    [],
  );
  const checkInWorker = useMemo(() => ({ call: wrap<typeof check>(worker) }), [worker]);
  const [findings, setFindings] = useState<Findings>();
  useEffect(() => (): void => worker.terminate(), [worker]);
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await checkInWorker.call(project, sourceFiles(disk));
      if (isCurrent) setFindings(found);
    }, QUIET_MS);
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [checkInWorker, JSON.stringify(project), disk]);
  return findings;
}
