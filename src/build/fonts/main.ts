/** Makes every font file in `fonts/`. Needs Debian's `seabios`, `hershey-fonts-data`, `xfonts-base` and `unifont`. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { gbk16, hzk16, vgaFont } from "./bitmaps.ts";
import { encodeChr, type Glyph, type Outline, type Point } from "./chr.ts";
import { inkOf, moveInk, readHershey, readSmall } from "./outlines.ts";
import { boldStandIn, europeanStandIn } from "./stand-ins.ts";
import { webFont } from "./web-font.ts";

/** A font's entry in one of the files in `fonts/sources/`. */
interface Metrics {
  capHeight: number;
  descender: number;
  firstCode: number;
  advances: number[];
  /** By character: the lower left corner of its ink, where that is not Hershey's own height at x = 0. */
  corners?: Record<string, Point>;
  /** How far the first control codes, among them tab and line feed, move the pen. In most fonts they do nothing. */
  controlMove?: number;
}

interface Face {
  notice: string;
  outlines: Outline[];
}

const LAST_MOVING_CODE = 16;

const HERSHEY_FACES: Readonly<Record<string, string>> = {
  TRIP: "rowmant",
  SANS: "rowmand",
  GOTH: "gothgbt",
  SCRI: "scripts",
  SIMP: "rowmans",
  TSCR: "timesib",
  LCOM: "timesr",
};

function inFonts(name: string): URL {
  return new URL(`../../../fonts/${name}`, import.meta.url);
}

function hersheyFace(face: string): Face {
  const outlines = readHershey(readFileSync(`/usr/share/hershey-fonts/${face}.jhf`, "latin1"));
  return { notice: `${face} by Dr. A. V. Hershey, U.S. NBS; data by James Hurt`, outlines };
}

function faceOf(name: string, advances: readonly number[]): Face {
  if (name in HERSHEY_FACES) return hersheyFace(HERSHEY_FACES[name]);
  if (name === "LITT") {
    const outlines = readSmall(readFileSync(inFonts("sources/small-strokes.txt"), "utf8"));
    return { notice: "small stroke font, drawn for this project", outlines };
  }
  const simplex = hersheyFace(HERSHEY_FACES.SIMP);
  const standIn = name === "BOLD" ? boldStandIn : europeanStandIn;
  const outlines = advances.map((advance, at) => standIn(simplex.outlines[at], advance));
  return { notice: `after ${simplex.notice}`, outlines };
}

function withCorner(outline: Outline, corner: Point | undefined): Outline {
  if (!corner) return outline;
  const [left, bottom] = corner;
  const ink = inkOf(outline);
  return moveInk(outline, left - ink.left, bottom - ink.bottom);
}

/** Blank glyphs for the codes from 1 up to the font's first letter. */
function controlGlyphs({ firstCode, controlMove }: Metrics): Glyph[] {
  if (controlMove === undefined) return [];
  const glyphs: Glyph[] = [];
  for (let code = 1; code < firstCode; code++) {
    glyphs.push({ advance: 0, move: code <= LAST_MOVING_CODE ? controlMove : 0, strokes: [] });
  }
  return glyphs;
}

function writeStrokeFonts(metricsFile: string, folder: string): void {
  const fonts: Record<string, Metrics> = JSON.parse(readFileSync(inFonts(metricsFile), "utf8"));
  mkdirSync(inFonts(folder), { recursive: true });
  for (const [name, metrics] of Object.entries(fonts)) {
    const { advances, corners, capHeight, descender } = metrics;
    const { notice, outlines } = faceOf(name, advances);
    const letters = advances.map((advance, at) => {
      const character = String.fromCharCode(metrics.firstCode + at);
      return { advance, strokes: withCorner(outlines[at], corners?.[character]) };
    });
    const controls = controlGlyphs(metrics);
    const firstCode = metrics.firstCode - controls.length;
    const file = encodeChr({ name, notice, glyphs: [...controls, ...letters], capHeight, descender, firstCode });
    writeFileSync(inFonts(`${folder}${name}.CHR`), file);
  }
}

writeStrokeFonts("sources/metrics.json", "");
writeStrokeFonts("sources/metrics-tc3.json", "tc3/");

const videoBios = readFileSync("/usr/share/seabios/vgabios-stdvga.bin");
for (const height of [8, 14, 16]) writeFileSync(inFonts(`VGA8X${height}.BIN`), vgaFont(videoBios, height));
writeFileSync(inFonts("VGA8X16.OTF"), webFont(vgaFont(videoBios, 16)));
writeFileSync(inFonts("HZK16.BIN"), hzk16(gunzipSync(readFileSync("/usr/share/fonts/X11/misc/gb16fs.pcf.gz"))));
writeFileSync(inFonts("GBK16.BIN"), gbk16(readFileSync("/usr/share/unifont/unifont.hex", "latin1")));
