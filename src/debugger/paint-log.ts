/**
 * Which call last drew each pixel of video memory. An author stays with its pixel, on whatever page that is and wherever
 * it is scrolled to. A text mode is logged by its cells, which makes scrolling cheap.
 */
import type { Vga } from "../../bios/vga.ts";
import type { Box, Call } from "./call.ts";
import { CallArchive } from "./call-archive.ts";
import { PageAuthors } from "./page-authors.ts";

/** The smallest font gives a text page its most rows. */
const LEAST_CELL_HEIGHT = 8;

/** How the card reads its memory. */
type Layout = Pick<Vga, "mode" | "visualPage" | "lineLength" | "displayStart">;

export class PaintLog {
  readonly #vga: Layout;
  #calls = new CallArchive();
  /** Of the pages that have been drawn on, by number. */
  #pages: (PageAuthors | undefined)[] = [];
  /** The author of every pixel that has not been drawn since. */
  #wiper: Call | undefined;

  constructor(vga: Layout) {
    this.#vga = vga;
  }

  /** The large objects that its memory is in. A copy shares them until they change. */
  get pieces(): { byteLength: number }[] {
    return [...this.#pages.flatMap((page) => page?.pieces ?? []), ...this.#calls.batches];
  }

  /** The log as it is now, whatever is drawn later. Only the boxes of the calls in progress go on growing. */
  copy(): PaintLog {
    const { mode, visualPage, lineLength, displayStart } = this.#vga;
    const copy = new PaintLog({ mode, visualPage, lineLength, displayStart });
    copy.#calls = this.#calls.copy();
    copy.#pages = this.#pages.map((page) => page?.copy());
    copy.#wiper = this.#wiper;
    return copy;
  }

  wipe(call: Call | undefined): void {
    this.#calls = new CallArchive();
    this.#pages = [];
    this.#wiper = call;
  }

  add(call: Call, page: number, left: number, top: number, right: number, bottom: number): void {
    const authors = this.#pages[page] ?? this.#addPage(page);
    const covered = this.#vga.mode.graphics
      ? authors.add(call.id, left, top, right, bottom)
      : authors.add(call.id, ...this.#cellsOf([left, top, right, bottom]));
    this.#calls.addBox(call);
    if (covered !== 0) this.#calls.dropBox(covered);
    if (this.#calls.isFull) this.#forgetOverdrawn(call);
  }

  /** A box of the visual page has moved up by so many lines of pixels, or down. */
  scroll(box: Box, lines: number): void {
    const { mode, visualPage } = this.#vga;
    if (mode.graphics) this.#pages[visualPage]?.scroll(box, lines);
    else this.#pages[visualPage]?.scroll(this.#cellsOf(box), lines / mode.cellHeight);
  }

  /** The author of a pixel of the screen, as it is now. */
  ownerOf(x: number, y: number): Call | undefined {
    const id = this.#idAt(x, y);
    return id ? this.#calls.find(id) : this.#wiper;
  }

  #forgetOverdrawn(current: Call): void {
    const authors = this.#pages.flatMap((page) => page?.authors ?? []);
    this.#calls.keepOnly(authors, current);
  }

  #idAt(x: number, y: number): number | undefined {
    const { mode, visualPage, lineLength, displayStart } = this.#vga;
    if (!mode.graphics) {
      const [column, row] = this.#cellsOf([x, y, x, y]);
      return this.#pages[visualPage]?.ownerOf(column, row);
    }
    const pixel = displayStart + y * lineLength + x;
    const row = Math.floor(pixel / lineLength);
    const authors = this.#pages[visualPage + Math.floor(row / mode.height)];
    return authors?.ownerOf(pixel % lineLength, row % mode.height);
  }

  #addPage(page: number): PageAuthors {
    const { mode, lineLength } = this.#vga;
    const authors = mode.graphics
      ? new PageAuthors(lineLength, mode.height)
      : new PageAuthors(mode.columns, Math.ceil(mode.height / LEAST_CELL_HEIGHT));
    this.#pages[page] = authors;
    return authors;
  }

  #cellsOf([left, top, right, bottom]: Box): Box {
    const { width, columns, cellHeight } = this.#vga.mode;
    const column = (x: number): number => Math.floor((x * columns) / width);
    return [column(left), Math.floor(top / cellHeight), column(right), Math.floor(bottom / cellHeight)];
  }
}
