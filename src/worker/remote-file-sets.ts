/** The files of a request that crosses by Comlink. Each stays in the page until it is read: see `remote-files.ts`. */
import { proxy } from "comlink";
import type { Contents } from "../../bios/contents.ts";
import type { StampedFile, Tape } from "../program/tape.ts";
import { FileServer, type ReadRequest } from "./remote-files.ts";

export type AskForFile = (request: ReadRequest) => void;

export type TapeOf<File> = Omit<Tape, "files"> & { files: StampedFile<File>[] };

export function convertFiles<From, To>(files: ReadonlyMap<string, From>, convert: (file: From) => To): Map<string, To> {
  return new Map(Array.from(files, ([path, file]) => [path, convert(file)]));
}

export function convertTape<From, To>(tape: TapeOf<From>, convert: (file: From) => To): TapeOf<To> {
  const files = tape.files.map(
    ([ms, name, file, shortName]): StampedFile<To> => [ms, name, file ? convert(file) : undefined, shortName],
  );
  return { ...tape, files };
}

/** The page's end. A file that could not be read is no fault of the program's, so then this rejects. */
export async function servingFiles<Answer>(
  request: (offer: FileServer["offer"], ask: AskForFile) => Promise<Answer>,
): Promise<Answer> {
  const server = new FileServer();
  const ask = proxy((read: ReadRequest): void => void server.answer(read));
  const answer = await request((contents: Contents) => server.offer(contents), ask).catch((error) => {
    throw server.failure ?? error;
  });
  if (server.failure) throw server.failure;
  return answer;
}
