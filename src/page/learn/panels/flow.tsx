import type { JSX } from "preact";
import type { Snapshot } from "../../../debug/snapshot.ts";
import { type Pair, useSay } from "../../platform/language.ts";
import { type Arrow, currentStep, FLOWS, type Flow } from "../content/flow.ts";
import { gameDataOf } from "../game-data.ts";

const WORDS = {
  chart: ["Flow chart, now at: {0}", "流程图，当前位于：{0}"],
  yes: ["yes", "是"],
  no: ["no", "否"],
  none: [
    "Only the two games have flow charts. The call stack is under the screen.",
    "只有两个游戏有流程图。调用栈显示在屏幕下方。",
  ],
} as const satisfies Record<string, Pair>;

type Point = readonly [number, number];

/** The distance from one step to the next, and half a step's box. */
const PITCH: Point = [240, 92];
const HALF: Point = [92, 22];

function place([column, row]: Point): Point {
  return [column * PITCH[0], row * PITCH[1]];
}

/** Where the line from a step's middle towards a point leaves its box. All lines are level or upright. */
function edge(middle: Point, towards: Point): Point {
  return [
    middle[0] + Math.sign(towards[0] - middle[0]) * HALF[0],
    middle[1] + Math.sign(towards[1] - middle[1]) * HALF[1],
  ];
}

function route({ steps }: Flow, [from, to, , ...corners]: Arrow): Point[] {
  const all = [steps[from].at, ...corners, steps[to].at].map(place);
  const inTarget = ([x, y]: Point): boolean =>
    Math.abs(x - all[all.length - 1][0]) < HALF[0] && y === all[all.length - 1][1];
  const points = all.slice(0, all.findIndex(inTarget) + 1);
  const last = points.length - 1;
  return [edge(points[0], points[1]), ...points.slice(1, last), edge(points[last], points[last - 1])];
}

export function FlowPanel({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const say = useSay();
  const data = gameDataOf(snapshot);
  if (!data) return <p>{say(WORDS.none)}</p>;
  const flow = FLOWS[data.game];
  const lit = currentStep(snapshot);
  return (
    <svg
      class="flow"
      role="img"
      aria-label={say(WORDS.chart, lit ? say(flow.steps[lit].label) : "—")}
      viewBox="-130 -56 740 550"
    >
      <marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0l8 4-8 4z" />
      </marker>
      {flow.arrows.map((arrow) => {
        const [points, answer] = [route(flow, arrow), arrow[2]];
        const [[x, y], [nextX, nextY]] = points;
        return (
          <g key={arrow.slice(0, 2).join()}>
            <polyline points={points.join(" ")} marker-end="url(#tip)" />
            {answer && (
              <text x={x + (nextX < x ? -22 : 22)} y={y + (nextY > y ? 24 : -8)}>
                {say(WORDS[answer])}
              </text>
            )}
          </g>
        );
      })}
      {Object.entries(flow.steps).map(([name, { label, at, asks }]) => (
        <g key={name} class={name === lit ? "lit" : undefined} transform={`translate(${place(at)})`}>
          <path d={asks ? "M-92 0l20 -22h144l20 22l-20 22h-144z" : "M-92 -22h184v44h-184z"} />
          <text y={5}>{say(label)}</text>
        </g>
      ))}
    </svg>
  );
}
