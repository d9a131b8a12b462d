// Finds a declaration in the source by name, so that a listing can't drift from the code that runs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

function declares(statement: ts.Statement, symbol: string): boolean {
  const declarations = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement];
  return declarations.some(
    (declaration) =>
      'name' in declaration && (declaration.name as ts.Identifier | undefined)?.text === symbol,
  );
}

function quoteFrom(path: string, symbol: string): string[] {
  const text = readFileSync(path, 'utf8');
  if (!text.includes(symbol)) return [];
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  return file.statements
    .filter((statement) => declares(statement, symbol))
    .map((statement) =>
      text.slice(statement.getStart(file, true), statement.end).replace(/^export /m, ''),
    );
}

/** `from` is a file under src. Without it, all of src/physics is searched. */
export function quote(symbol: string, from?: string): string {
  const paths = from
    ? [join('src', from)]
    : readdirSync('src/physics', { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.ts'))
        .map((name) => join('src/physics', name));
  const found = paths.flatMap((path) => quoteFrom(path, symbol));
  if (found.length !== 1)
    throw new Error(
      `Expected one declaration of "${symbol}" in src/${from ?? 'physics'}, and found ${found.length}`,
    );
  return found[0];
}
