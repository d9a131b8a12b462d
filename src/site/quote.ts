// Finds a declaration in the source by name, so that a listing can't drift from the code that runs.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

export interface Declaration {
  readonly name: string;
  readonly path: string;
  /** With its comment, and without `export`. */
  readonly text: string;
  readonly statement: ts.Statement;
}

function declares(statement: ts.Statement, symbol: string): boolean {
  const declarations = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement];
  return declarations.some(
    (declaration) =>
      'name' in declaration && (declaration.name as ts.Identifier | undefined)?.text === symbol,
  );
}

function declarationsIn(path: string, name: string): Declaration[] {
  const source = readFileSync(path, 'utf8');
  if (!source.includes(name)) return [];
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  return file.statements
    .filter((statement) => declares(statement, name))
    .map((statement) => ({
      name,
      path,
      statement,
      text: source.slice(statement.getStart(file, true), statement.end).replace(/^export /m, ''),
    }));
}

/** `from` is a file under src. Without it, all of src/physics is searched, and an export is preferred. */
export function findDeclaration(symbol: string, from?: string): Declaration {
  const inCore = (): string[] =>
    readdirSync('src/physics', { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join('physics', name));
  const all = (from ? [from] : inCore()).flatMap((path) =>
    declarationsIn(join('src', path), symbol),
  );
  const found =
    all.length > 1 ? all.filter(({ statement }) => statement.getText().startsWith('export ')) : all;
  if (found.length !== 1)
    throw new Error(
      `Expected one declaration of "${symbol}" in src/${from ?? 'physics'}, and found ${all.length}`,
    );
  return found[0];
}

export function quote(symbol: string, from?: string): string {
  return findDeclaration(symbol, from).text;
}

/** The functions and constants, from its own file or imported, that a declaration uses. */
export function dependenciesOf({ name, path, statement }: Declaration): Declaration[] {
  const used = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) return;
    const isName = ts.isIdentifier(node) && 'name' in node.parent && node.parent.name === node;
    if (ts.isIdentifier(node) && (!isName || ts.isShorthandPropertyAssignment(node.parent)))
      used.add(node.text);
    node.forEachChild(visit);
  };
  visit(statement);
  const homes = new Map<string, string>();
  for (const { importClause, moduleSpecifier } of statement
    .getSourceFile()
    .statements.filter(ts.isImportDeclaration)) {
    const bindings = importClause?.namedBindings;
    if (!bindings || !ts.isNamedImports(bindings)) continue;
    for (const binding of bindings.elements)
      homes.set(binding.name.text, join(dirname(path), (moduleSpecifier as ts.StringLiteral).text));
  }
  return [...used]
    .filter((other) => other !== name)
    .flatMap((other) => declarationsIn(homes.get(other) ?? path, other));
}
