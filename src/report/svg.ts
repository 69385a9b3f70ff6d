/** Writes a drawing as SVG, in black on white. Its text stays text, which a drawing program can change. */
import { html, type Markup } from "../marking/html.ts";
import { type Drawing, type Line, type Shape, SLANT } from "./drawing.ts";
import { FONT_SIZE, LINE_HEIGHT } from "./text.ts";

/** The first is the one that the PNG files are drawn with. None has letters wider than `text.ts` allows for. */
const FAMILIES = "'WenQuanYi Micro Hei Mono', Consolas, Menlo, 'DejaVu Sans Mono', 'Microsoft YaHei', monospace";

const ARROW_LENGTH = 7;
const ARROW_HALF_WIDTH = 3;
/** From the top of a line of text. */
const BASELINE = 11.5;
/** From a predefined process's sides to its inner lines. */
const BAR = 6;

function outlineOf({ outline, x, y, width, height }: Shape): Markup | undefined {
  const [right, bottom] = [x + width, y + height];
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const box = html`x="${x}" y="${y}" width="${width}" height="${height}"`;
  switch (outline) {
    case "terminator":
    case "connector":
      return html`<rect ${box} rx="${Math.min(height / 2, 18)}"/>`;
    case "process":
      return html`<rect ${box}/>`;
    case "dashed":
      return html`<rect ${box} stroke-dasharray="4 3"/>`;
    case "predefined":
      return html`<rect ${box}/><path d="M${x + BAR} ${y}V${bottom}M${right - BAR} ${y}V${bottom}"/>`;
    case "decision":
      return html`<path d="M${middleX} ${y}L${right} ${middleY}L${middleX} ${bottom}L${x} ${middleY}Z"/>`;
    case "input/output":
      return html`<path d="M${x + SLANT} ${y}H${right}L${right - SLANT} ${bottom}H${x}Z"/>`;
    case "none":
      return undefined;
  }
}

function textOf({ lines, x, y, width, height }: Shape): Markup[] {
  const top = y + (height - lines.length * LINE_HEIGHT) / 2;
  return lines.map(
    (text, at) => html`<text x="${x + width / 2}" y="${top + at * LINE_HEIGHT + BASELINE}">${text}</text>\n`,
  );
}

function arrowheadOf({ points }: Line): Markup {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [across, down] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const corner = (side: number): string =>
    `${x - ARROW_LENGTH * across + side * down} ${y - ARROW_LENGTH * down + side * across}`;
  return html`<path d="M${x} ${y}L${corner(ARROW_HALF_WIDTH)}L${corner(-ARROW_HALF_WIDTH)}Z"/>\n`;
}

export function svgOf({ width, height, items }: Drawing, title: string): string {
  const shapes = items.filter((item) => item.kind === "shape");
  const lines = items.filter((item) => item.kind === "line");
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${title}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<g fill="none" stroke="#000">
${shapes.map((shape) => html`${outlineOf(shape)}\n`)}
${lines.map(({ points }) => html`<polyline points="${points.join(" ")}"/>\n`)}</g>
${lines.filter(({ hasArrow }) => hasArrow).map(arrowheadOf)}
<g font-family="${FAMILIES}" font-size="${FONT_SIZE}" text-anchor="middle">
${shapes.flatMap(textOf)}</g>
</svg>
`.source;
}
