/** Runs an example from the manual on a machine of its own, so that the user's disk is not touched. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { blankTape } from "../../program/tape.ts";
import { LiveScreen } from "../debugger/live-screen.tsx";
import { usePlayer } from "../debugger/use-player.ts";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, say } from "../platform/language.ts";
import { encodeSource } from "../programs/samples.ts";
import { freePath } from "../projects/names.ts";
import type { Computer } from "../session/computer.ts";
import type { Example } from "../session/session.ts";
import { Action, Scroller } from "../widgets/workbench.tsx";
import { createProject } from "./actions.ts";
import { attempt } from "./editor-context.ts";

const WORDS = {
  title: ["Example of {0}", "{0} 的示例"],
  again: ["Run again", "再次运行"],
  keep: ["Open as a project", "作为项目打开"],
} satisfies Record<string, Pair>;

const FILE = "EXAMPLE.C";

interface Props {
  computer: Computer;
  example: Example;
  onClose(): void;
}

export function ExampleScreen({ computer, example, onClose }: Props): JSX.Element {
  const player = usePlayer(computer);
  const files = new Map([[FILE, encodeSource(example.source)]]);
  const run = (): void => player.load({ ...blankTape(), program: { sources: [FILE] } }, { files });
  useEffect(run, [player, example]);
  const keep = (): void => {
    onClose();
    attempt(() => createProject(computer, freePath(computer.disk.state.files, "EXAMPLE"), files));
  };
  const title = say(WORDS.title, example.name);
  return (
    <>
      <div class="row">
        <h2>{title}</h2>
        <Action run={run}>{say(WORDS.again)}</Action>
        <Action run={keep}>{say(WORDS.keep)}</Action>
        <Action run={onClose}>{say(COMMON.close)}</Action>
      </div>
      <LiveScreen player={player} onChoose={() => undefined} />
      <Scroller class="example" label={title}>
        <pre>{example.source}</pre>
      </Scroller>
    </>
  );
}
