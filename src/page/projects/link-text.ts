/** Bytes as URL-safe base64, for links that carry a tape or a project. */
import { strFromU8, strToU8 } from "fflate";

export function toLinkText(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the text is not base64. */
export function fromLinkText(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}
