import type { JSX } from "preact";
import type { Cell } from "../../../games/traced-games.ts";

interface Props {
  label: string;
  /** Each cell's colour, or undefined where it is empty. */
  cells: readonly (readonly (string | undefined)[])[];
  /** Pixels a cell. From 16 up, cells show their 0 or 1 and rows their numbers. */
  size: number;
  /** The array itself, where it has a 0 in some coloured cells. */
  values?: readonly (readonly number[])[];
  hiddenRows?: number;
  /** Row, column, and the side in cells. */
  outline?: readonly [number, number, number];
  crossed?: readonly Cell[];
}

const READABLE = 16;

/** A two-dimensional array, drawn. */
export function Grid({ label, cells, size, values, hiddenRows = 0, outline, crossed = [] }: Props): JSX.Element {
  const [rows, columns, isLarge] = [cells.length, cells[0]?.length ?? 0, size >= READABLE];
  // A well has room around it for its numbers, and for a box or a cross that lies beyond its walls.
  const [left, top, right, bottom] = rows > 4 ? [2.4, 1, 2, 1.1] : [0, 0, 0, 0];
  const [width, height] = [columns + left + right, rows + top + bottom];
  return (
    <svg
      class="grid"
      role="img"
      aria-label={label}
      width={width * size}
      viewBox={`${-left} ${-top} ${width} ${height}`}
    >
      {cells.flatMap((row, i) =>
        row.map((colour, j) => (
          <g key={`${i} ${j}`} class={colour ? "full" : i < hiddenRows ? "hidden" : "empty"}>
            <rect x={j + 0.04} y={i + 0.04} width={0.92} height={0.92} fill={colour} />
            {isLarge && (
              <text x={j + 0.5} y={i + 0.72}>
                {values?.[i][j] ?? (colour ? 1 : 0)}
              </text>
            )}
          </g>
        )),
      )}
      {left > 0 &&
        cells.map((_, i) => (
          <text key={i} class="index" x={-1.7} y={i + 0.72}>
            {i}
          </text>
        ))}
      {left > 0 &&
        cells[0].map((_, j) => (
          <text key={j} class="index" x={j + 0.5} y={-0.3}>
            {j}
          </text>
        ))}
      {outline && <rect class="outline" x={outline[1]} y={outline[0]} width={outline[2]} height={outline[2]} />}
      {crossed.map(([i, j]) => (
        <path key={`${i} ${j}`} class="cross-out" d={`M${j} ${i}h1v1h-1zl1 1m0 -1l-1 1`} />
      ))}
    </svg>
  );
}
