/** The names of the encodings that source may be in. */

export const UTF_8 = "utf-8";
export const GBK = "gbk";
/** The PC's own characters, which no browser knows. */
export const CP437 = "cp437";

/** The usual ones, with what people call them. Any other that the host can decode may be named too. */
export const ENCODING_TITLES: ReadonlyMap<string, string> = new Map([
  [UTF_8, "UTF-8"],
  [GBK, "GBK"],
  [CP437, "DOS 437"],
  ["windows-1252", "Windows 1252"],
  ["ibm866", "DOS 866"],
  ["big5", "Big5"],
  ["utf-16le", "UTF-16"],
]);

export function titleOfEncoding(encoding: string): string {
  return ENCODING_TITLES.get(encoding) ?? encoding;
}

/** An encoding's one name, from any of its others. Undefined if there is no such encoding. */
export function encodingNamed(label: string): string | undefined {
  if (/^(cp|ibm|dos)?-?437$/i.test(label)) return CP437;
  if (/^((cp)?-?936|gb18030)$/i.test(label)) return GBK;
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}
