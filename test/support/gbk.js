import { gbk as codec } from "iconv-lite/codecs";

/** A text as a Chinese Windows saves it. */
export const gbk = (text) => codec.encode(text);

/** Texts, which are taken as UTF-8, and bytes, one after another. */
export const joined = (...parts) => new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part))));
