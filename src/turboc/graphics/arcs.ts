/** `graphics.h`: circles, ellipses, arcs and slices. */

import { int, unsigned } from "../integers.ts";
import { rules } from "../process.ts";
import { arcEnds, drawArc, drawSlice, type Ellipse, fillEllipse } from "../raster/curves.ts";
import { isDot } from "../raster/ellipse.ts";
import { screenX, screenY } from "./coordinates.ts";
import { checkRoom, drawing, type Graphics, graphics } from "./state.ts";
import type { arccoordstype } from "./structs.ts";

/** The ellipse on the screen, where a negative radius is a huge one. Its centre is noted for `getarccoords`. */
function centred(open: Graphics, x: number, y: number, xradius: number, yradius: number): Ellipse {
  open.arcCentre = [int(x), int(y)];
  open.settings.strayed = [screenX(open, x), screenY(open, y)];
  return { x: screenX(open, x), y: screenY(open, y), rx: unsigned(xradius), ry: unsigned(yradius) };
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
  const start = int(stangle);
  const end = int(endangle);
  // Turbo C draws nothing from this one angle.
  if (start === -1) return;
  const shape = centred(open, x, y, xradius, yradius);
  const { pen } = open.settings;
  // A thin arc is made of pixels. A driver of direct colour gives them the pen's colour, unless there is only one.
  if (!pen.thick && !isDot(start, end, shape.rx, shape.ry)) open.setDirectColour("pixel", pen.colour);
  const colour = pen.thick ? pen.colour : open.pixelFor("pixel", pen.colour);
  drawArc(open.canvas, { ...pen, colour }, shape, start, end, checkRoom);
  if (start !== end && !pen.thick) open.arcEnds = arcEnds(shape, start, end);
  if (rules().thickArcLeavesPenThin) pen.thick = false;
}

export function arc(x: number, y: number, stangle: number, endangle: number, radius: number): void {
  ellipse(x, y, stangle, endangle, radius, upright(radius));
}

export function circle(x: number, y: number, radius: number): void {
  arc(x, y, 0, 360, radius);
}

export function fillellipse(x: number, y: number, xradius: number, yradius: number): void {
  const open = drawing();
  open.setDirectColour("pixel", open.settings.pen.colour);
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
  const shape = centred(open, x, y, xradius, yradius);
  open.setDirectColour("pixel", pen.colour);
  open.arcEnds = drawSlice(open.canvas, pen, brush, shape, int(stangle), int(endangle), checkRoom);
}

export function pieslice(x: number, y: number, stangle: number, endangle: number, radius: number): void {
  sector(x, y, stangle, endangle, radius, upright(radius));
}

export function getarccoords(arccoords: Partial<arccoordstype> = {}): arccoordstype {
  const { arcCentre, arcEnds: ends } = graphics();
  const [x, y] = arcCentre;
  const [start, end] = ends;
  return Object.assign(arccoords, {
    x,
    y,
    xstart: int(x + start[0]),
    ystart: int(y + start[1]),
    xend: int(x + end[0]),
    yend: int(y + end[1]),
  });
}
