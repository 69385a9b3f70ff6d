import type { JSX } from "preact";
import { type GameName, REPORTED, reportedFunctions } from "../../../games/concordance.ts";
import { CATALOGUE } from "../../platform/catalogue.ts";
import { definitionOf, type Place } from "../../platform/debugging/sources.ts";
import { type Pair, useSay } from "../../platform/language.ts";
import { FATES, PURPOSES, STAND_INS } from "../content/concordance.ts";

const HEADINGS: readonly Pair[] = [
  ["In the report", "报告中的名称"],
  ["What it does", "作用"],
  ["Its code", "原代码"],
  ["Ours", "本项目"],
];

export function ConcordancePanel({ onOpen }: { onOpen(place: Place): void }): JSX.Element {
  const say = useSay();
  const table = (game: GameName): JSX.Element => (
    <table key={game} class="concordance">
      <caption>{say(CATALOGUE[game].name)}</caption>
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading}>{say(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {reportedFunctions(game).map(({ name, fate }) => {
          const place = definitionOf(STAND_INS[name] ?? name, fate === "library" ? "turboc" : game);
          return (
            <tr key={name}>
              <td>{name}</td>
              <td>{say(PURPOSES[name])}</td>
              <td class={fate}>{say(FATES[fate])}</td>
              <td>
                {place && (
                  <button
                    type="button"
                    onClick={() => onOpen(place)}
                  >{`${place.file.split("/").pop()}:${place.line}`}</button>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
  return <>{(Object.keys(REPORTED) as GameName[]).map(table)}</>;
}
