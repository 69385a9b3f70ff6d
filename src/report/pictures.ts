/** The screenshots that go into a report. */
import { Refusal } from "../program/refusal.ts";

export interface Picture {
  /** Its caption, and its file's name without the extension. It may be empty. */
  readonly name: string;
  readonly type: "png" | "jpg";
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
}

const PNG_SIGNATURE = 0x89504e47;
const JPEG_SIGNATURE = 0xffd8;
/** Those that begin a baseline, an extended or a progressive frame. */
const JPEG_FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];

function headerOf(view: DataView): Pick<Picture, "type" | "width" | "height"> | undefined {
  if (view.byteLength < 24) return undefined;
  if (view.getUint32(0) === PNG_SIGNATURE)
    return { type: "png", width: view.getUint32(16), height: view.getUint32(20) };
  if (view.getUint16(0) !== JPEG_SIGNATURE) return undefined;
  // Each segment is a marker and a length.
  for (let at = 2; at + 9 <= view.byteLength; at += 2 + view.getUint16(at + 2)) {
    if (JPEG_FRAME_MARKERS.includes(view.getUint16(at)))
      return { type: "jpg", width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}

/** Throws a `Refusal` unless it is a PNG or a JPEG. */
export function pictureOf(fileName: string, bytes: Uint8Array): Picture {
  const header = headerOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  if (!header?.width || !header.height)
    throw new Refusal(["this is not a PNG or JPEG picture", "这不是 PNG 或 JPEG 图片"]);
  return { name: fileName.replace(/\.(png|jpe?g)$/i, ""), bytes, ...header };
}
