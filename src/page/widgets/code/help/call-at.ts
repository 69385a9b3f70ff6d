/** Finds the call that the cursor is inside. It reads the text, since a call that is half typed has no syntax tree. */

export interface CallAt {
  name: string;
  /** Where the name starts. */
  from: number;
  /** Which argument the cursor is in, from 0. */
  argument: number;
}

/** Comments and literals, finished or not, are taken whole, so that their brackets and commas do not count. */
const PIECES =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|(?:(\.|->|::)\s*)?(\w+)\s*\(|\w+|[(),;{}]/g;

/** The calls that are open at the end of the text, the innermost last. A bare bracket or a method has no name. */
export function openCalls(before: string): CallAt[] {
  let open: CallAt[] = [];
  for (const { 0: piece, 1: member, 2: name, index } of before.matchAll(PIECES)) {
    const innermost = open.at(-1);
    if (name) open.push({ name: member ? "" : name, from: index, argument: 0 });
    else if (piece === "(") open.push({ name: "", from: index, argument: 0 });
    else if (piece === ")") open.pop();
    else if (piece === "," && innermost) innermost.argument++;
    else if (piece === ";" || piece === "{" || piece === "}") open = [];
  }
  return open;
}
