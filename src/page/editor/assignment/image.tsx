import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

/** A picture file that is in memory. A browser tells PNG, GIF and the like apart by their contents. */
export function Image({ bytes, alt }: { bytes: Uint8Array; alt: string }): JSX.Element {
  const address = useMemo(() => URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "image/png" })), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={alt} />;
}
