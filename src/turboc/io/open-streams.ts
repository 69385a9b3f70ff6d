/** The streams that the running program has open on files. They are closed when it ends. */
import { onExit, perProcess } from "../process.ts";
import type { OpenFile } from "./open-file.ts";
import { FileStream, type Stream } from "./streams.ts";

export const openStreams: () => Set<Stream> = perProcess(() => {
  const streams = new Set<Stream>();
  onExit(() => {
    for (const stream of streams) stream.flush();
  });
  return streams;
});

export function fileInUse(name: string): OpenFile | undefined {
  for (const stream of openStreams()) {
    if (stream instanceof FileStream && stream.file.name === name) return stream.file;
  }
  return undefined;
}

/** A file has been renamed, or with undefined removed. If it is open, it stays so. */
export function followMove(from: string, to: string | undefined): void {
  const file = fileInUse(from);
  if (file) file.name = to;
}
