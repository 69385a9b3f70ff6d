/** Writes JavaScript a line at a time. */

/** Deeper blocks are not indented further, so that the text stays in proportion to the source. */
const MAX_INDENT = 24;

/** A line that is kept free, for what is known only once the lines after it are written. */
export interface Gap {
  /** Whether any line has been written since. */
  isFollowed(): boolean;
  fill(text: string): void;
}

export class Emitter {
  #lines: string[] = [];
  #depth = 0;
  #written = 0;

  line(text: string): void {
    this.#lines.push(this.#indent() + text);
    this.#written++;
  }

  /** `head { … } tail` */
  block(head: string, writeBody: () => void, tail = ""): void {
    this.line(`${head} {`);
    this.#depth++;
    writeBody();
    this.#depth--;
    this.line(tail === "" ? "}" : `} ${tail}`);
  }

  gap(): Gap {
    const lines = this.#lines;
    const indent = this.#indent();
    const written = this.#written;
    const at = lines.push("") - 1;
    return {
      isFollowed: (): boolean => this.#written > written,
      fill: (text): void => {
        lines[at] = indent + text;
      },
    };
  }

  /** Gives what `write` writes, as the body of a block that is yet to be opened. */
  aside(write: () => void): string[] {
    const outer = this.#lines;
    this.#lines = [];
    this.#depth++;
    write();
    this.#depth--;
    const inner = this.#lines;
    this.#lines = outer;
    return inner.filter((line) => line !== "");
  }

  append(lines: readonly string[]): void {
    if (lines.length > 0) this.#lines.push(lines.join("\n"));
  }

  text(): string {
    return this.#lines.filter((line) => line !== "").join("\n");
  }

  #indent(): string {
    return "  ".repeat(Math.min(this.#depth, MAX_INDENT));
  }
}
