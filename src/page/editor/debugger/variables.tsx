/** The watches, the chosen call's variables block by block, and the globals. */
import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Inspection, Variable } from "../../../program/inspection.ts";
import { type Pair, say } from "../../platform/language.ts";
import type { DebugController } from "./debug-controller.ts";
import { setWatches, watchesOf } from "./saved-breakpoints.ts";

const WORDS = {
  watches: ["Watches", "监视"],
  add: ["Add a watch", "添加监视"],
  example: ["Add a watch, e.g. a[i] + 1", "添加监视，如 a[i] + 1"],
  remove: ["Remove the watch {0}", "删除监视 {0}"],
  block: ["Block at line {0}", "第 {0} 行的语句块"],
  locals: ["In {0}", "{0} 中"],
  globals: ["Globals", "全局变量"],
  changed: ["changed", "已改变"],
} satisfies Record<string, Pair>;

/** An expression is compiled anew at each line, so its length has a limit. */
const MAX_WATCH = 200;

interface RowProps {
  variable: Variable;
  controller: DebugController;
  /** At the end of the row. */
  children?: ComponentChildren;
}

function Row({ variable, controller, children }: RowProps): JSX.Element {
  const { path, name, type, value, changed, opens, members, problem } = variable;
  const toggle = (): void => {
    const others = controller.state.query.open.filter((each) => each !== path);
    controller.look({ open: members ? others : [...others, path] });
  };
  const text = (
    <>
      <b>{name}</b> {changed ? <mark>{value}</mark> : <span>{value}</span>}
      {changed && <span class="unseen"> ({say(WORDS.changed)})</span>}
      {problem && <em>{say(problem)}</em>} <i>{type === name ? "" : type}</i>
    </>
  );
  return (
    <li data-name={name}>
      <div>
        {opens ? (
          <button type="button" class="variable" aria-expanded={members !== undefined} onClick={toggle}>
            {text}
          </button>
        ) : (
          <p class="variable">{text}</p>
        )}
        {children}
      </div>
      {members && <Rows variables={members} controller={controller} />}
    </li>
  );
}

function Rows({ variables, controller }: { variables: readonly Variable[]; controller: DebugController }): JSX.Element {
  return (
    <ul>
      {variables.map((variable) => (
        <Row key={variable.path} variable={variable} controller={controller} />
      ))}
    </ul>
  );
}

interface Props {
  controller: DebugController;
  inspection: Inspection | undefined;
  /** The project's. */
  folder: string;
  watchField: RefObject<HTMLInputElement>;
}

function Watches({ controller, inspection, folder, watchField }: Props): JSX.Element {
  const add = (event: Event): void => {
    event.preventDefault();
    const text = watchField.current?.value.trim();
    if (text) setWatches(folder, [...watchesOf(folder), text]);
    watchField.current?.form?.reset();
  };
  const remove = (text: string): void =>
    setWatches(
      folder,
      watchesOf(folder).filter((each) => each !== text),
    );
  return (
    <>
      <h2 class="unseen">{say(WORDS.watches)}</h2>
      <form class="field" onSubmit={add}>
        <input
          ref={watchField}
          aria-label={say(WORDS.add)}
          placeholder={say(WORDS.example)}
          maxLength={MAX_WATCH}
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="done"
        />
      </form>
      <ul class="watches">
        {inspection?.watches.map((watch) => (
          <Row key={watch.path} variable={watch} controller={controller}>
            <button type="button" aria-label={say(WORDS.remove, watch.name)} onClick={() => remove(watch.name)}>
              ×
            </button>
          </Row>
        ))}
      </ul>
    </>
  );
}

export function Variables(props: Props): JSX.Element {
  const { controller, inspection } = props;
  const { frames = [], blocks = [], globals = [] } = inspection ?? {};
  const name = frames.at(controller.state.query.frame)?.name ?? "";
  const groups = blocks.map(({ line, variables }) => ({
    title: line === undefined ? say(WORDS.locals, name) : say(WORDS.block, line),
    variables,
  }));
  if (globals.length > 0) groups.push({ title: say(WORDS.globals), variables: globals });
  return (
    <div class="variables" data-keeps-focus>
      <Watches {...props} />
      {groups.map(({ title, variables }) => (
        <div key={variables[0].path}>
          <h2>{title}</h2>
          <Rows variables={variables} controller={controller} />
        </div>
      ))}
    </div>
  );
}

/** Such as `i = 3, total = 6`, for the variables that a line of code names. An inner one hides an outer. */
export function valuesNamedIn(code: string, { blocks, globals }: Inspection): string {
  const visible = [...blocks.flatMap(({ variables }) => variables), ...globals];
  const withoutTexts = code.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\*.*|\/\/.*|(\.|->)\s*\w+/g, "");
  const named = [...new Set(withoutTexts.match(/[A-Za-z_]\w*/g))].flatMap(
    (word) => visible.find(({ name }) => name === word) ?? [],
  );
  const short = named.filter(({ value }) => !value.startsWith("{"));
  return short.map(({ name, value }) => `${name} = ${value}`).join(", ");
}
