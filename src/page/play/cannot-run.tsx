import type { JSX } from "preact";
import { useMessages } from "../platform/i18n/language.ts";
import type { Obstacle } from "../platform/offline/isolation.ts";

export function CannotRun({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  const m = useMessages();
  return (
    <main class="cannot-run">
      <h1>{m.cannotRun}</h1>
      <p>{m.needsIsolation}</p>
      <p>
        <strong>{m.reasons[obstacle]}</strong>
      </p>
      <p>{m.headersAdvice}</p>
      <pre>{"Cross-Origin-Opener-Policy: same-origin\nCross-Origin-Embedder-Policy: require-corp"}</pre>
    </main>
  );
}
