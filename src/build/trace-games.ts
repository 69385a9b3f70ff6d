/**
 * Writes `src/traced/`: a copy of the games in which each of the reports' functions, and each call to the library,
 * reports to a probe. So the games' own code has no hooks in it, and costs nothing when nobody is watching.
 */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import ts from "typescript";
import { type GameName, REPORTED, reportedFunctions } from "../games/concordance.ts";

interface Edit {
  start: number;
  end: number;
  text: string;
}

function libraryImports(source: ts.SourceFile): Set<string> {
  const names = source.statements.filter(ts.isImportDeclaration).flatMap(({ moduleSpecifier, importClause }) => {
    const bindings = moduleSpecifier.getText().includes("/turboc/") ? importClause?.namedBindings : undefined;
    return bindings && ts.isNamedImports(bindings) ? bindings.elements.map(({ name }) => name.text) : [];
  });
  return new Set(names);
}

function instrument(file: string, text: string, reported: ReadonlySet<string>): string {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const library = libraryImports(source);
  const edits: Edit[] = [];
  const sites: object[] = [];
  const siteOf = (node: ts.Node): string => {
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    return `$sites[${sites.push({ file, line }) - 1}]`;
  };
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionDeclaration(node) && node.body && node.name && reported.has(node.name.text)) {
      const args = node.parameters.map(({ name }) => name.getText());
      const [open, close] = [node.body.getStart() + 1, node.body.end - 1];
      edits.push({ start: open, end: open, text: ` $.enter("${node.name.text}", ${siteOf(node)}, [${args}]); try {` });
      edits.push({ start: close, end: close, text: "} finally { $.leave(); } " });
    } else if (ts.isCallExpression(node) && library.has(node.expression.getText())) {
      // Each call stays a direct one, which the engine can inline.
      const [name, args] = [node.expression.getText(), node.arguments.map((_, at) => `$${at}`)];
      const text = `((${args}) => ($.call("${name}", ${siteOf(node)}, [${args}]), $.result(${name}(${args}))))`;
      if (node.arguments.some(ts.isSpreadElement)) throw new Error(`${file}: cannot trace a spread call of ${name}`);
      edits.push({ start: node.getStart(), end: node.expression.end, text });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  const body = edits
    .sort((a, b) => b.start - a.start)
    .reduce((code, edit) => code.slice(0, edit.start) + edit.text + code.slice(edit.end), text)
    .replace(/from "\.\.\/([\w-]+\.ts)"/g, 'from "../../games/$1"');
  return `// @ts-nocheck\nimport * as $ from "../../games/tracing.ts";\nconst $sites = ${JSON.stringify(sites)};\n${body}`;
}

rmSync("src/traced", { recursive: true, force: true });
for (const game of Object.keys(REPORTED) as GameName[]) {
  const reported = new Set(reportedFunctions(game).map(({ name }) => name));
  mkdirSync(`src/traced/${game}`, { recursive: true });
  for (const name of readdirSync(`src/games/${game}`)) {
    const file = `${game}/${name}`;
    writeFileSync(`src/traced/${file}`, instrument(file, readFileSync(`src/games/${file}`, "utf8"), reported));
  }
}
