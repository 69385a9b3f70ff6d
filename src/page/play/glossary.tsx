import type { ComponentChildren, JSX } from "preact";
import { type Pair, say } from "../platform/language.ts";

/** What each word on a game's screen means. */
export type Terms = Readonly<Record<string, Pair>>;

interface Props {
  title: Pair;
  terms: Terms;
  children?: ComponentChildren;
}

export function Glossary({ title, terms, children }: Props): JSX.Element {
  return (
    <section class="key-list glossary">
      <h2>{say(title)}</h2>
      <dl>
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt lang={/^\w/.test(term) ? "en" : "zh"}>{term}</dt>
            <dd>{say(meaning)}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}
