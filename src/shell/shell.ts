/** The prompt, for a caller that starts programs by name alone. */
import { Shell as Prompt, SHELL } from "./prompt.ts";

export { SHELL };

export class Shell {
  readonly #prompt: Prompt;

  constructor(programs: readonly string[]) {
    this.#prompt = new Prompt({ programs, language: "en", hasEditor: false });
  }

  prompt(): string {
    const request = this.#prompt.prompt();
    if (request.kind === "start") return request.name;
    return request.kind === "compile" ? request.files.join() : SHELL;
  }
}
