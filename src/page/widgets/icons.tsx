import type { JSX } from "preact";

const PATHS = {
  sharp: "M4 4h8v8H4zM12 12h8v8h-8zM4 4h16v16H4z",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  screenshot: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0",
  record: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  closeUp: "M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20M7 10h6M10 7v6",
  chinese: "M5 8h14v7H5zM12 4v16",
  reset: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
