/** One byte to a character. This much of `codepage.ts` is all that the page needs for its first screen. */

export const CP437_CONTROLS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
export const CP437_HIGH =
  "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** The byte for a glyph of code page 437 that is not ASCII. */
export function byteIn437(character: string): number | undefined {
  const high = CP437_HIGH.indexOf(character);
  if (high >= 0) return 0x7f + high;
  const control = CP437_CONTROLS.indexOf(character);
  return control > 0 ? control : undefined;
}

/** Bytes as a DOS string: one to a character. */
export function fromBytes(bytes: Iterable<number>): string {
  const all = bytes instanceof Uint8Array ? bytes : [...bytes];
  let text = "";
  // A call takes only so many arguments.
  for (let at = 0; at < all.length; at += 4096)
    text += Reflect.apply(String.fromCharCode, null, all.slice(at, at + 4096));
  return text;
}

/** The bytes of a string that has one to a character. */
export function toByteArray(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
