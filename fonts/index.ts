/** Where each font file is. The addresses are spelled out so that a bundler finds the files and ships them. */
export const FONT_URLS: ReadonlyMap<string, URL> = new Map([
  ["TRIP.CHR", new URL("./TRIP.CHR", import.meta.url)],
  ["LITT.CHR", new URL("./LITT.CHR", import.meta.url)],
  ["SANS.CHR", new URL("./SANS.CHR", import.meta.url)],
  ["GOTH.CHR", new URL("./GOTH.CHR", import.meta.url)],
  ["VGA8X8.BIN", new URL("./VGA8X8.BIN", import.meta.url)],
  ["VGA8X14.BIN", new URL("./VGA8X14.BIN", import.meta.url)],
  ["VGA8X16.BIN", new URL("./VGA8X16.BIN", import.meta.url)],
  ["HZK16.BIN", new URL("./HZK16.BIN", import.meta.url)],
]);
