import type { JSX } from "preact";
import type { Cell } from "../../../debugger/snapshot.ts";

interface Props {
  label: string;
  /** Each cell's colour, or undefined where it is empty. */
  cells: readonly (readonly (string | undefined)[])[];
  /** Pixels a cell. From 16 up, cells show their 0 or 1 and rows their numbers. */
  size: number;
  /** The array itself, where it has a 0 in some coloured cells. */
  values?: readonly (readonly number[])[];
  hiddenRows?: number;
  /** A square to mark. Its side is in cells. */
  outline?: { row: number; column: number; side: number };
  crossed?: readonly Cell[];
}

const READABLE = 16;
const SHAPE_ROWS = 4;
/** In cells. A well has room around it for its numbers, and for a box or a cross that lies beyond its walls. */
const WELL_MARGINS = { left: 2.4, top: 1, right: 2, bottom: 1.1 };
const NO_MARGINS = { left: 0, top: 0, right: 0, bottom: 0 };

/** A two-dimensional array, drawn. */
export function Grid({ label, cells, size, values, hiddenRows = 0, outline, crossed = [] }: Props): JSX.Element {
  const isWell = cells.length > SHAPE_ROWS;
  const { left, top, right, bottom } = isWell ? WELL_MARGINS : NO_MARGINS;
  const width = left + (cells[0]?.length ?? 0) + right;
  const height = top + cells.length + bottom;
  const emptyClass = (row: number): string => (row < hiddenRows ? "hidden" : "empty");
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
          <g key={`${i} ${j}`} class={colour ? "full" : emptyClass(i)}>
            <rect x={j + 0.04} y={i + 0.04} width={0.92} height={0.92} fill={colour} />
            {size >= READABLE && (
              <text x={j + 0.5} y={i + 0.72}>
                {values?.[i][j] ?? (colour ? 1 : 0)}
              </text>
            )}
          </g>
        )),
      )}
      {isWell &&
        cells.map((_, i) => (
          <text key={i} class="index" x={-1.7} y={i + 0.72}>
            {i}
          </text>
        ))}
      {isWell &&
        cells[0].map((_, j) => (
          <text key={j} class="index" x={j + 0.5} y={-0.3}>
            {j}
          </text>
        ))}
      {outline && (
        <rect class="outline" x={outline.column} y={outline.row} width={outline.side} height={outline.side} />
      )}
      {crossed.map(([i, j]) => (
        <path key={`${i} ${j}`} class="cross-out" d={`M${j} ${i}h1v1h-1zl1 1m0 -1l-1 1`} />
      ))}
    </svg>
  );
}
