/** Turns the body of a `switch` into branches. */
import { type Branch, joinedByJump, runsOn, type Span, type Steps, spanOf, type Target } from "./steps.ts";

export interface Case extends Span {
  /** Undefined for `default`. */
  readonly value: string | undefined;
  readonly remark: string;
  /** That of the label which marks its place among the steps. */
  readonly target: Target;
}

/** Cases that lead to the same place, with the steps from there to the next case. */
interface Section {
  readonly cases: Case[];
  steps: Steps;
}

function isDefault({ cases }: Section): boolean {
  return cases.some(({ value }) => value === undefined);
}

/** Steps before the first case can only be reached by `goto`, and make a section without cases. */
function sectionsOf(body: Steps, cases: readonly Case[]): Section[] {
  const sections: Section[] = [{ cases: [], steps: [] }];
  for (const step of body) {
    const section = sections[sections.length - 1];
    const found = cases.find(({ target }) => step.kind === "label" && step.target === target);
    if (!found) section.steps = [...section.steps, step];
    else if (section.steps.length === 0) section.cases.push(found);
    else sections.push({ cases: [found], steps: [] });
  }
  return sections.filter(({ cases: own, steps }) => own.length + steps.length > 0);
}

/** A case that stands inside another statement stays a label there, and its branch is a jump to it. */
function innerSections(cases: readonly Case[], outer: readonly Section[]): Section[] {
  const inner = cases.filter((each) => !outer.some((section) => section.cases.includes(each)));
  return inner.map((each) => ({ cases: [each], steps: [{ ...each, kind: "jump" }] }));
}

function textOf({ cases }: Section): string[] {
  const remark = cases.find((each) => each.remark)?.remark;
  return [cases.map(({ value }) => value).join(", "), ...(remark ? [remark] : [])];
}

export function branchesOf(
  body: Steps,
  cases: readonly Case[],
  exit: Target,
): { branches: Branch[]; otherwise: Steps } {
  const outer = sectionsOf(body, cases);
  const runsIntoNext = outer.map(({ steps }) => runsOn(steps));
  for (const section of outer) {
    const last = section.steps.at(-1);
    if (last?.kind === "jump" && last.target === exit) section.steps = section.steps.slice(0, -1);
  }
  const falling = new Set<Section>();
  for (const [at, section] of outer.entries()) {
    const next = outer.at(at + 1);
    if (!runsIntoNext[at] || !next?.steps.length) continue;
    // The default is drawn last, wherever it is written.
    if (!isDefault(section) && !isDefault(next)) falling.add(section);
    else [section.steps, next.steps] = joinedByJump(section.steps, next.steps, next.cases[0]);
  }
  const sections = [...outer, ...innerSections(cases, outer)];
  return {
    branches: sections
      .filter((section) => !isDefault(section))
      .map((section) => ({
        text: textOf(section),
        line: spanOf([...section.cases, ...section.steps]).firstLine,
        steps: section.steps,
        fallsThrough: falling.has(section),
      })),
    otherwise: sections.find(isDefault)?.steps ?? [],
  };
}
