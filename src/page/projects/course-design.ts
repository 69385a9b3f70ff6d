/** The template "Course design". It has a picture, so it is loaded only when it is chosen. */
import RECORDS from "../../samples/templates/course/BOOKS.DAT?url&inline";
import COVER from "../../samples/templates/course/COVER.BMP?url&inline";
import { encodeSource } from "../programs/samples.ts";
import { fromLinkText } from "./link-text.ts";
import type { Starter } from "./starters.ts";
import { baseName } from "./workspace.ts";

const TEXTS = import.meta.glob<string>("../../samples/templates/course/*.{C,H,JSON}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function bytesOfDataUrl(url: string): Uint8Array {
  return fromLinkText(url.slice(url.indexOf(",") + 1));
}

export const COURSE_DESIGN: Omit<Starter, "title"> = {
  name: "DESIGN",
  files: new Map([
    ...Object.entries(TEXTS).map(([path, text]) => [baseName(path), encodeSource(text)] as const),
    ["BOOKS.DAT", bytesOfDataUrl(RECORDS)],
    ["COVER.BMP", bytesOfDataUrl(COVER)],
  ]),
};
