/** The calls in progress. Choosing one shows its line and its variables. */
import type { JSX } from "preact";
import type { Inspection } from "../../../program/inspection.ts";
import { type Pair, say } from "../../platform/language.ts";
import type { DebugController } from "./debug-controller.ts";
import { placeName } from "./status.ts";

const WORDS = {
  title: ["Call stack", "调用栈"],
  more: ["and {0} calls further out", "外层还有 {0} 个调用"],
} satisfies Record<string, Pair>;

export function CallStack({
  controller,
  inspection,
}: {
  controller: DebugController;
  inspection: Inspection;
}): JSX.Element {
  const { frames, depth } = inspection;
  return (
    <div class="call-stack" data-keeps-focus>
      <h2>{say(WORDS.title)}</h2>
      <ol class="call-chain">
        {frames.map(({ text, site }, frame) => (
          <li key={frame}>
            <button
              type="button"
              title={text}
              aria-current={frame === controller.state.query.frame}
              onClick={() => controller.look({ frame })}
            >
              <span>{text}</span> <i>{placeName(site)}</i>
            </button>
          </li>
        ))}
      </ol>
      {depth > frames.length && <p>{say(WORDS.more, depth - frames.length)}</p>}
    </div>
  );
}
