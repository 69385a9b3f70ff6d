/** Makes every font file in `fonts/`. Needs Debian's `seabios`, `hershey-fonts-data` and `xfonts-base`. */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { hzk16, vgaFont } from "./bitmaps.ts";
import { encodeChr, type Point } from "./chr.ts";
import { readHershey, readSmall } from "./outlines.ts";

interface Metrics {
  capHeight: number;
  descender: number;
  firstCode: number;
  advances: number[];
}

const HERSHEY_FACES: Readonly<Record<string, string>> = { TRIP: "rowmant", SANS: "rowmand", GOTH: "gothgbt" };

function inFonts(name: string): URL {
  return new URL(`../../../fonts/${name}`, import.meta.url);
}

const metrics: Record<string, Metrics> = JSON.parse(readFileSync(inFonts("sources/metrics.json"), "utf8"));

function writeStrokeFont(name: string, notice: string, outlines: Point[][][]): void {
  const { advances, ...sizes } = metrics[name];
  const glyphs = advances.map((advance, at) => ({ advance, strokes: outlines[at] }));
  writeFileSync(inFonts(`${name}.CHR`), encodeChr({ name, notice, glyphs, ...sizes }));
}

for (const [name, face] of Object.entries(HERSHEY_FACES)) {
  const outlines = readHershey(readFileSync(`/usr/share/hershey-fonts/${face}.jhf`, "latin1"));
  writeStrokeFont(name, `${face} by Dr. A. V. Hershey, U.S. NBS; data by James Hurt`, outlines);
}
const small = readSmall(readFileSync(inFonts("sources/small-strokes.txt"), "utf8"));
writeStrokeFont("LITT", "small stroke font, drawn for this project", small);

const videoBios = readFileSync("/usr/share/seabios/vgabios-stdvga.bin");
for (const height of [8, 14, 16]) writeFileSync(inFonts(`VGA8X${height}.BIN`), vgaFont(videoBios, height));
writeFileSync(inFonts("HZK16.BIN"), hzk16(gunzipSync(readFileSync("/usr/share/fonts/X11/misc/gb16fs.pcf.gz"))));
