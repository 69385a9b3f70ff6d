/** What the manual says of one function: its prototype, its purpose, the constants that fit, and its example. */
import type { JSX } from "preact";
import type { Constants, Entry, Parameter } from "../../../../compiler/manual/index.ts";
import { type Pair, say } from "../../../platform/language.ts";
import { swatchOf } from "./swatches.ts";

const HELP_ON: Pair = ["Help on {0}", "{0} 的帮助"];
const EXAMPLE: Pair = ["Example", "示例"];
const RUN_EXAMPLE: Pair = ["Run the example", "运行示例"];

/** Runs an example's source, leaving the user's own files alone. */
export type RunExample = (name: string, source: string) => void;

/** With `current`, that parameter is marked. */
export function Prototype({ entry, current }: { entry: Entry; current?: Parameter }): JSX.Element {
  const { prototype } = entry;
  if (!current) return <code class="prototype">{prototype}</code>;
  return (
    <code class="prototype">
      {prototype.slice(0, current.from)}
      <mark>{prototype.slice(current.from, current.to)}</mark>
      {prototype.slice(current.to)}
    </code>
  );
}

/** Words in backquotes are code. */
export function About({ text }: { text: Pair }): JSX.Element {
  const pieces = say(text).split("`");
  return <p>{pieces.map((piece, at) => (at % 2 === 1 ? <code key={piece}>{piece}</code> : piece))}</p>;
}

function Constant({ name, set }: { name: string; set: Constants }): JSX.Element {
  const addSwatch = (element: HTMLElement | null): void => element?.replaceChildren(swatchOf(name, set) ?? "");
  return (
    <li>
      <span ref={addSwatch} />
      <code>{name}</code>
    </li>
  );
}

function Fitting({ name, set }: { name: string; set: Constants }): JSX.Element {
  return (
    <div class="fitting">
      <var>{name}</var>
      <ul>
        {set.names.map((each) => (
          <Constant key={each} name={each} set={set} />
        ))}
      </ul>
    </div>
  );
}

export function HelpCard({ entry, onRun }: { entry: Entry; onRun?: RunExample }): JSX.Element {
  const { name, header, about, parameters, example } = entry;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="help-card" aria-label={say(HELP_ON, name)} tabIndex={0}>
      <header>
        <Prototype entry={entry} />
        <code class="header-name">{`<${header}>`}</code>
      </header>
      {about && <About text={about} />}
      {parameters.map(({ name: own, fits }) => fits && <Fitting key={own} name={own} set={fits} />)}
      {example && (
        <footer>
          {onRun && (
            <button type="button" class="button" onClick={() => onRun(name, example)}>
              {say(RUN_EXAMPLE)}
            </button>
          )}
          <details>
            <summary>{say(EXAMPLE)}</summary>
            <pre>{example}</pre>
          </details>
        </footer>
      )}
    </section>
  );
}
