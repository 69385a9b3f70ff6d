/** The screenshots that have been taken since the page was opened. Each project's go into its report. */
import { signal } from "@preact/signals";
import type { Frame } from "../../../bios/scan-out.ts";
import { isProject, nameOf } from "../../program/project.ts";
import { type Picture, pictureOf } from "../../report/pictures.ts";
import { encodePng } from "../../worker/png.ts";
import { download } from "../platform/download.ts";
import { projectOf } from "../projects/workspace.ts";
import type { Computer } from "../session/computer.ts";

export interface Screenshot {
  /** Its project's. */
  readonly folder: string;
  readonly picture: Picture;
}

export const screenshots = signal<readonly Screenshot[]>([]);

export function keepPicture(folder: string, picture: Picture): void {
  screenshots.value = [...screenshots.value, { folder, picture }];
}

/** It has no name, so that its caption is left for the student to write. */
export function keepFrame(folder: string, frame: Frame): void {
  keepPicture(folder, pictureOf("", encodePng(frame)));
}

export function saveScreenshot({ display: { frame }, router }: Computer): void {
  const { program } = router.state;
  if (!frame) return;
  download(`${nameOf(program)}.png`, encodePng(frame), "image/png");
  if (isProject(program)) keepFrame(projectOf(program.sources[0]), frame);
}
