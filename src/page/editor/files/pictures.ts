/** What the view of a picture and the dialog that converts it share. */
import { useEffect, useMemo } from "preact/hooks";
import type { Pair } from "../../platform/language.ts";

export const MAKE_BMP: Pair = ["Make a BMP", "转换为 BMP"];

/** An address for the bytes, which lasts for as long as they are shown. */
export function useObjectUrl(bytes: Uint8Array | undefined): string | undefined {
  const url = useMemo(() => bytes && URL.createObjectURL(new Blob([bytes.slice()])), [bytes]);
  useEffect(() => (): void => URL.revokeObjectURL(url ?? ""), [url]);
  return url;
}
