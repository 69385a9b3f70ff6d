/** A table of the preprocessor's that can say what a header has asked of it, and done to it. */

export interface TableUse<Value> {
  /** What the header found there, before it changed anything. Undefined where it found nothing. */
  readonly found: Map<string, Value | undefined>;
  /** What it left there. Undefined where it deleted. */
  readonly left: Map<string, Value | undefined>;
}

export class Table<Value> {
  readonly #entries = new Map<string, Value | undefined>();
  /** Of the headers that are being read, the outermost first. */
  readonly #open: TableUse<Value>[] = [];
  #innermost: TableUse<Value> | undefined;

  get(name: string): Value | undefined {
    const value = this.#entries.get(name);
    if (this.#innermost && !this.#innermost.left.has(name)) this.#innermost.found.set(name, value);
    return value;
  }

  set(name: string, value: Value | undefined): void {
    this.#entries.set(name, value);
    this.#innermost?.left.set(name, value);
  }

  startHeader(): void {
    this.#innermost = { found: new Map(), left: new Map() };
    this.#open.push(this.#innermost);
  }

  endHeader(): TableUse<Value> {
    const use = this.#open.pop();
    if (!use) throw new Error("No header was being read.");
    this.#innermost = this.#open.at(-1);
    this.#passOn(use);
    return use;
  }

  /** Whether the header would find the same again. */
  fits({ found }: TableUse<Value>): boolean {
    for (const name of found.keys()) if (this.#entries.get(name) !== found.get(name)) return false;
    return true;
  }

  /** Does what the header did. */
  repeat(use: TableUse<Value>): void {
    use.left.forEach((value, name) => {
      this.#entries.set(name, value);
    });
    this.#passOn(use);
  }

  /** What a header does counts as done by the one that includes it. */
  #passOn({ found, left }: TableUse<Value>): void {
    const outer = this.#innermost;
    if (!outer) return;
    found.forEach((value, name) => {
      if (!outer.left.has(name)) outer.found.set(name, value);
    });
    left.forEach((value, name) => {
      outer.left.set(name, value);
    });
  }
}
