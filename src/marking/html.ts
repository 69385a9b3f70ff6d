/** Builds HTML in which every value is text, unless it is itself made here. Students choose their names and output. */

class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };

type Value = string | number | undefined | Markup | readonly Markup[];

function sourceOf(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === "object") return value.map(sourceOf).join("");
  return String(value ?? "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(""));
}
