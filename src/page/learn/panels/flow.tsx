import type { JSX } from "preact";
import type { Snapshot } from "../../../debugger/snapshot.ts";
import { type Pair, say } from "../../platform/language.ts";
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

interface Point {
  x: number;
  y: number;
}

/** The distance from one step to the next, and half a step's box. */
const PITCH: Point = { x: 240, y: 92 };
const HALF: Point = { x: 92, y: 22 };

function place([column, row]: readonly [number, number]): Point {
  return { x: column * PITCH.x, y: row * PITCH.y };
}

function coordinates({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Where the line from a step's middle towards a point leaves its box. All lines are level or upright. */
function edge(middle: Point, towards: Point): Point {
  return {
    x: middle.x + Math.sign(towards.x - middle.x) * HALF.x,
    y: middle.y + Math.sign(towards.y - middle.y) * HALF.y,
  };
}

function route({ steps }: Flow, [from, to, , ...corners]: Arrow): Point[] {
  const target = place(steps[to].at);
  const all = [place(steps[from].at), ...corners.map(place), target];
  const last = all.findIndex(({ x, y }) => Math.abs(x - target.x) < HALF.x && y === target.y);
  return [edge(all[0], all[1]), ...all.slice(1, last), edge(all[last], all[last - 1])];
}

export function FlowPanel({ snapshot }: { snapshot: Snapshot }): JSX.Element {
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
        const [from, to, answer] = arrow;
        const points = route(flow, arrow);
        const [start, next] = points;
        return (
          <g key={`${from} ${to}`}>
            <polyline points={points.map(coordinates).join(" ")} marker-end="url(#tip)" />
            {answer && (
              <text x={start.x + (next.x < start.x ? -22 : 22)} y={start.y + (next.y > start.y ? 24 : -8)}>
                {say(WORDS[answer])}
              </text>
            )}
          </g>
        );
      })}
      {Object.entries(flow.steps).map(([name, { label, at, asks }]) => (
        <g key={name} class={name === lit ? "lit" : undefined} transform={`translate(${coordinates(place(at))})`}>
          <path d={asks ? "M-92 0l20 -22h144l20 22l-20 22h-144z" : "M-92 -22h184v44h-184z"} />
          <text y={5}>{say(label)}</text>
        </g>
      ))}
    </svg>
  );
}
