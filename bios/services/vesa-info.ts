/** The two blocks in which the VESA BIOS describes the card and its modes. The values are those of DOSBox's S3. */
import { linear, type Megabyte } from "../megabyte.ts";
import { CARD_BYTES } from "../vga.ts";
import { FIRST_VESA_MODE } from "../video-bios.ts";
import { BANK_BYTES, bytesAPixel, MODES, type VideoMode } from "../video-modes.ts";
import { BANKS, VIDEO } from "../video-window.ts";

/** The offset, in the BIOS's segment, of the function that does the work of 4F05h without an interrupt. */
export const WINDOW_FUNCTION = 0xff00;

const BIOS_SEGMENT = 0xf000;
const PLANES = 4;
const BLOCK_BYTES = 256;
const VERSION = 0x0200;
/** The mode list and the names lie in the video BIOS, between its fonts. */
const ROM_SEGMENT = 0xc000;
const MODE_LIST = 0x100;
const NAMES = 0x200;
const NAME_BYTES = 32;
const END_OF_LIST = 0xffff;
const CARD_NAME = "S3 Incorporated. Trio64";
/** Of the maker, the product and its revision. */
const VERSION_2_NAMES: readonly string[] = ["Turbo VGA", "Turbo VGA", "2.0"];

/** A mode's attributes: it is supported, in colour and graphics, and but for the planar ones has a frame buffer. */
const PLANAR_ATTRIBUTES = 0x1b;
const LINEAR_ATTRIBUTES = 0x9b;
const FRAME_BUFFER = 0xc000_0000;
const READABLE_AND_WRITABLE = 0x07;
const MEMORY_MODELS = { planar: 3, packed: 4, direct: 6 };

/** By depth: the size and the lowest bit of red, green, blue and what is left over. */
const COLOUR_FIELDS: Readonly<Record<number, readonly number[] | undefined>> = {
  15: [5, 10, 5, 5, 5, 0, 1, 15],
  16: [5, 11, 6, 5, 5, 0, 0, 0],
  32: [8, 16, 8, 8, 8, 0, 8, 24],
};

export const VESA_MODES: readonly VideoMode[] = MODES.filter(({ number }) => number >= FIRST_VESA_MODE);

/** The bytes that so many pixels take in the processor's addresses. */
export function bytesOfPixels(mode: VideoMode, pixels: number): number {
  return mode.layout === "planar" ? pixels / 8 : pixels * bytesAPixel(mode);
}

/** The card's memory as the processor counts it: four planes lie behind each address. */
export function addressableBytes({ layout }: VideoMode): number {
  return layout === "planar" ? CARD_BYTES / PLANES : CARD_BYTES;
}

function writeRomPointer(memory: Megabyte, address: number, offset: number): void {
  memory.writeWord(address, offset);
  memory.writeWord(address + 2, ROM_SEGMENT);
}

/** A program that wants the fields of version 2 says so by putting "VBE2" in the block, which is then twice as long. */
export function describeCard(memory: Megabyte, block: number): void {
  const wantsVersion2 = memory.string(block).startsWith("VBE2");
  const writeName = (field: number, name: string, slot: number): void => {
    memory.setText(linear(ROM_SEGMENT, NAMES + slot * NAME_BYTES), `${name}\0`);
    writeRomPointer(memory, block + field, NAMES + slot * NAME_BYTES);
  };
  memory.fill(block, 0, wantsVersion2 ? 2 * BLOCK_BYTES : BLOCK_BYTES);
  memory.setText(block, "VESA");
  memory.writeWord(block + 4, VERSION);
  writeName(6, CARD_NAME, 0);
  const list = [...VESA_MODES.map(({ number }) => number), END_OF_LIST];
  for (const [at, number] of list.entries()) memory.writeWord(linear(ROM_SEGMENT, MODE_LIST + 2 * at), number);
  writeRomPointer(memory, block + 14, MODE_LIST);
  memory.writeWord(block + 18, BANKS);
  if (!wantsVersion2) return;
  memory.writeWord(block + 20, VERSION);
  for (const [at, name] of VERSION_2_NAMES.entries()) writeName(22 + 4 * at, name, 1 + at);
}

function memoryModel({ layout, depth }: VideoMode): number {
  if (layout === "planar") return MEMORY_MODELS.planar;
  return depth === 8 ? MEMORY_MODELS.packed : MEMORY_MODELS.direct;
}

export function describeMode(mode: VideoMode): Uint8Array {
  const { width, height, depth, cellHeight } = mode;
  const isPlanar = mode.layout === "planar";
  const lineBytes = bytesOfPixels(mode, width);
  const banksAPage = Math.ceil((lineBytes * height * (isPlanar ? PLANES : 1)) / BANK_BYTES);
  const pages = Math.floor(BANKS / banksAPage);
  const block = new Uint8Array(BLOCK_BYTES);
  const view = new DataView(block.buffer);
  view.setUint16(0, isPlanar ? PLANAR_ATTRIBUTES : LINEAR_ATTRIBUTES, true);
  block[2] = READABLE_AND_WRITABLE;
  const [stepKb, sizeKb, firstSegment, secondSegment] = [BANK_BYTES / 1024, BANK_BYTES / 1024, VIDEO >> 4, 0];
  const words = [stepKb, sizeKb, firstSegment, secondSegment, WINDOW_FUNCTION, BIOS_SEGMENT, lineBytes, width, height];
  for (const [at, word] of words.entries()) view.setUint16(4 + 2 * at, word, true);
  block.set([width / mode.columns, cellHeight, isPlanar ? 4 : 1, depth], 22);
  // One bank of scan lines, of no size; and after the further pages, a reserved 1.
  block.set([1, memoryModel(mode), 0, pages - 1, 1], 26);
  block.set(COLOUR_FIELDS[depth] ?? [], 31);
  view.setUint32(40, FRAME_BUFFER, true);
  return block;
}
