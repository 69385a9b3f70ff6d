import { check } from "../../../src/launch/check.ts";

export const withCrLf = (text) => text.replace(/\r?\n/g, "\r\n");

/** `source` is the text of T.C, or several files by name. A text gets CR LF line ends, and bytes stay as they are. */
export function checked(source, options = {}) {
  const texts = typeof source === "string" ? { "T.C": source } : source;
  const bytesOf = (file) => new Uint8Array(typeof file === "string" ? Buffer.from(withCrLf(file)) : file);
  const files = new Map(Object.entries(texts).map(([name, file]) => [name, bytesOf(file)]));
  return check({ sources: [...files.keys()].filter((name) => /\.C(PP)?$/i.test(name)), ...options }, files);
}

/** Each message as "line code". */
export function codesOf(source, options) {
  return checked(source, options).diagnostics.map(({ line, code }) => `${line} ${code}`);
}
