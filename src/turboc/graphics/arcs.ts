/** `graphics.h`: circles, ellipses, arcs and slices. */

import { int } from "../integers.ts";
import { arcEnds, drawArc, drawSlice, type Ellipse, fillEllipse } from "../raster/curves.ts";
import { screenX, screenY } from "./coordinates.ts";
import { drawing, type Graphics, graphics } from "./state.ts";
import type { arccoordstype } from "./structs.ts";

/** The ellipse on the screen. Its centre is noted for `getarccoords`. */
function centred(open: Graphics, x: number, y: number, xradius: number, yradius: number): Ellipse {
  open.arcCentre = [int(x), int(y)];
  return { x: screenX(open, x), y: screenY(open, y), rx: int(xradius), ry: int(yradius) };
}

/** The vertical radius that makes a circle look round. */
function upright(radius: number): number {
  const [xasp, yasp] = graphics().aspect;
  return int((int(radius) * xasp) / yasp);
}

export function ellipse(
  x: number,
  y: number,
  stangle: number,
  endangle: number,
  xradius: number,
  yradius: number,
): void {
  const open = drawing();
  const [start, end] = [int(stangle), int(endangle)];
  // Turbo C draws nothing from this one angle.
  if (start === -1) return;
  const shape = centred(open, x, y, xradius, yradius);
  const { pen } = open.settings;
  drawArc(open.canvas, pen, shape, start, end);
  if (start !== end && !pen.thick) open.arcEnds = arcEnds(shape, start, end);
  // After a thick arc Turbo C draws thin until the next setlinestyle, though getlinesettings still says thick.
  pen.thick = false;
}

export function arc(x: number, y: number, stangle: number, endangle: number, radius: number): void {
  ellipse(x, y, stangle, endangle, radius, upright(radius));
}

export function circle(x: number, y: number, radius: number): void {
  arc(x, y, 0, 360, radius);
}

export function fillellipse(x: number, y: number, xradius: number, yradius: number): void {
  const open = drawing();
  fillEllipse(open.canvas, open.settings.brush, centred(open, x, y, xradius, yradius));
  ellipse(x, y, 0, 360, xradius, yradius);
}

export function sector(
  x: number,
  y: number,
  stangle: number,
  endangle: number,
  xradius: number,
  yradius: number,
): void {
  const open = drawing();
  const { pen, brush } = open.settings;
  open.arcEnds = drawSlice(open.canvas, pen, brush, centred(open, x, y, xradius, yradius), int(stangle), int(endangle));
}

export function pieslice(x: number, y: number, stangle: number, endangle: number, radius: number): void {
  sector(x, y, stangle, endangle, radius, upright(radius));
}

export function getarccoords(arccoords: Partial<arccoordstype> = {}): arccoordstype {
  const { arcCentre, arcEnds: ends } = graphics();
  const [x, y] = arcCentre;
  const [[xstart, ystart], [xend, yend]] = ends.map(([dx, dy]) => [int(x + dx), int(y + dy)]);
  return Object.assign(arccoords, { x, y, xstart, ystart, xend, yend });
}
