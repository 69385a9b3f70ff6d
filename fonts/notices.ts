/** The notices that have to go wherever a font's glyphs go. */
export interface Notice {
  /** A DOS name for its file. */
  name: string;
  url: URL;
}

const VGA: Notice = { name: "VGA.TXT", url: new URL("./licences/vga.txt", import.meta.url) };
const ISAS: Notice = { name: "ISAS.TXT", url: new URL("./licences/isas.txt", import.meta.url) };
const ARPHIC: Notice = { name: "ARPHIC.TXT", url: new URL("./licences/arphic.txt", import.meta.url) };
const WENQUANYI: Notice = { name: "WQY.TXT", url: new URL("./licences/wenquanyi.txt", import.meta.url) };

/** For the fonts that stand in for standard ones. Every `.HZK` has a few signs from the font that ISAS made. */
export const NOTICES_OF_FONTS: ReadonlyMap<string, readonly Notice[]> = new Map([
  ["ASC12.BIN", [VGA]],
  ["VGA8X16.BIN", [VGA]],
  ["HZK16.BIN", [ISAS]],
  ["SONG12.HZK", [ARPHIC, ISAS]],
  ["SONG24.HZK", [ISAS]],
  ["SONG32.HZK", [ARPHIC, ISAS]],
  ["SONG48.HZK", [ARPHIC, ISAS]],
  ["KAI48.HZK", [ARPHIC, ISAS]],
  ["HEI48.HZK", [WENQUANYI, ISAS]],
]);
