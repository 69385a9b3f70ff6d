/** Makes every font file in `fonts/`, from the Debian packages that `docs/architecture.md` names. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Face } from "../../runtime/hanzi/face.ts";
import { packHanzi } from "../../runtime/hanzi/packing.ts";
import { gbk16, hzkOfPcf, pcfGlyphs, vgaFont } from "./bitmaps.ts";
import { encodeChr, type Glyph, type Outline, type Point } from "./chr.ts";
import { inkOf, moveInk, readHershey, readSmall } from "./outlines.ts";
import { renderFace } from "./rendered.ts";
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

interface StrokeFace {
  notice: string;
  outlines: Outline[];
}

const LAST_MOVING_CODE = 16;
const HANZI_MADE = "December 2026";
/** From the space to the tilde. */
const PRINTABLE_CODES = Array.from({ length: 95 }, (_, at) => 0x20 + at);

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

function x11Font(name: string): Buffer {
  return gunzipSync(readFileSync(`/usr/share/fonts/X11/misc/${name}.pcf.gz`));
}

function hersheyFace(face: string): StrokeFace {
  const outlines = readHershey(readFileSync(`/usr/share/hershey-fonts/${face}.jhf`, "latin1"));
  return { notice: `${face} by Dr. A. V. Hershey, U.S. NBS; data by James Hurt`, outlines };
}

function faceOf(name: string, advances: readonly number[]): StrokeFace {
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

/** Two of the licences ask each changed file to say how and when it was changed. */
function writeHanzi(style: string, face: Face, origin: string): void {
  const change = `In ${HANZI_MADE} the Turbo VGA project made bitmaps of its GB2312 glyphs, and left out the rest.`;
  writeFileSync(inFonts(`${style}${face.size}.HZK`), packHanzi(face, `${origin}\n${change}\n`));
}

function writeHanziFonts(): void {
  const arphic = "copyright (C) 1999 Arphic Technology Co., Ltd., under the Arphic Public License.";
  const spares = { size: 24, glyphs: hzkOfPcf(x11Font("gb24st"), 24) };
  // This face has its comma at half height, as in Taiwan.
  const small = renderFace("arphic/uming.ttc", { size: 12, baseline: 10, unwanted: "，" }, spares);
  const kai = renderFace("arphic-gkai00mp/gkai00mp.ttf", { size: 48, baseline: 42 }, spares);
  const hei = renderFace("wqy/wqy-microhei.ttc", { size: 48, baseline: 41 }, spares);
  writeHanzi("SONG", small, `From AR PL UMing CN, ${arphic}`);
  writeHanzi("SONG", spares, "From gb24st, copyright (C) 1988 The Institute of Software, Academia Sinica.");
  // Song's level strokes are one dot thick, and would not survive a change of size.
  for (const size of [32, 48]) {
    const song = renderFace("arphic-gbsn00lp/gbsn00lp.ttf", { size, baseline: (7 * size) / 8 }, spares);
    writeHanzi("SONG", song, `From AR PL SungtiL GB, ${arphic}`);
  }
  writeHanzi("KAI", kai, `From AR PL KaitiM GB, ${arphic}`);
  writeHanzi("HEI", hei, "From WenQuanYi Micro Hei, under the Apache License 2.0.");
}

writeStrokeFonts("sources/metrics.json", "");
writeStrokeFonts("sources/metrics-tc3.json", "tc3/");

const videoBios = readFileSync("/usr/share/seabios/vgabios-stdvga.bin");
for (const height of [8, 14, 16]) writeFileSync(inFonts(`VGA8X${height}.BIN`), vgaFont(videoBios, height));
writeFileSync(inFonts("VGA8X16.OTF"), webFont(vgaFont(videoBios, 16)));
writeFileSync(inFonts("HZK16.BIN"), hzkOfPcf(x11Font("gb16fs"), 16));
writeFileSync(inFonts("GBK16.BIN"), gbk16(readFileSync("/usr/share/unifont/unifont.hex", "latin1")));
writeFileSync(inFonts("ASC12.BIN"), pcfGlyphs(x11Font("6x12"), PRINTABLE_CODES, 6, 12));
writeFileSync(inFonts("CHART.TTC"), readFileSync("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"));
writeHanziFonts();
