/** `conio.h`: copying blocks of text, as [character, attribute] pairs. Coordinates are the screen's, from 1. */
import { bytesOf, int } from "../integers.ts";
import { machine } from "../process.ts";
import { screenCells } from "./screen.ts";

type RowCopier = (cells: Uint8Array, offset: number) => void;

/** Calls `copy` with each row of the block and its offset in the buffer. 1 if the block is on the screen, else 0. */
function eachRow(left: number, top: number, right: number, bottom: number, copy: RowCopier): number {
  const box = screenCells(left, top, right, bottom);
  if (!box) return 0;
  const { cells, mode } = machine().vga;
  const width = 2 * (box.right - box.left + 1);
  for (let row = box.top; row <= box.bottom; row++) {
    const start = 2 * (row * mode.columns + box.left);
    copy(cells.subarray(start, start + width), (row - box.top) * width);
  }
  return 1;
}

export function gettext(left: number, top: number, right: number, bottom: number, destin: ArrayBufferView): number {
  return eachRow(left, top, right, bottom, (cells, offset) => {
    const room = bytesOf(destin).subarray(offset);
    room.set(cells.subarray(0, room.length));
  });
}

export function puttext(left: number, top: number, right: number, bottom: number, source: ArrayBufferView): number {
  const box = screenCells(left, top, right, bottom);
  if (box) machine().vga.paintedCells(box.left, box.top, box.right, box.bottom);
  const bytes = bytesOf(source);
  return eachRow(left, top, right, bottom, (cells, offset) => cells.set(bytes.subarray(offset, offset + cells.length)));
}

export function movetext(
  left: number,
  top: number,
  right: number,
  bottom: number,
  destleft: number,
  desttop: number,
): number {
  const block = new Uint8Array(machine().vga.cells.length);
  if (!gettext(left, top, right, bottom, block)) return 0;
  const destright = int(destleft) + int(right) - int(left);
  const destbottom = int(desttop) + int(bottom) - int(top);
  return puttext(destleft, desttop, destright, destbottom, block);
}
