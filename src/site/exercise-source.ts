// A code exercise's helpers and worked solution: the core's own source, with the types taken off.
import { format } from 'prettier';
import ts from 'typescript';
import type { CodeExercise } from '../exercises/types.ts';
import { dependenciesOf, findDeclaration, type Declaration } from './quote.ts';

export interface ExerciseSource {
  /** Defines the given functions as globals, unless the reader has written their own. */
  readonly prelude: string;
  /** The same, to be read. */
  readonly given: string;
  readonly solution: string;
}

/** Each declaration after those that it uses, leaving out the names in `known`. */
function withDependencies(names: readonly string[], known: readonly string[] = []): Declaration[] {
  const seen = new Set(known);
  const expand = (declaration: Declaration): Declaration[] => {
    if (seen.has(declaration.name)) return [];
    seen.add(declaration.name);
    return [...dependenciesOf(declaration).flatMap(expand), declaration];
  };
  return names.flatMap((name) => expand(findDeclaration(name)));
}

function asJavaScript(declarations: readonly Declaration[]): Promise<string> {
  // The compiler drops blank lines, but keeps comments.
  const marked = declarations
    .map(({ text }) => text)
    .join('\n\n')
    .replaceAll('\n\n', '\n//BLANK\n');
  const { outputText } = ts.transpileModule(marked, {
    compilerOptions: { target: ts.ScriptTarget.ESNext },
  });
  const plain = outputText
    .replace(/^"use strict";\n/, '')
    .replaceAll('//BLANK', '')
    .replace(/(\bif \(.*\))\n\s+(?=return|continue|break)/g, '$1 ');
  return format(plain, { parser: 'babel', printWidth: 68, singleQuote: true });
}

export async function exerciseSource({ name, given }: CodeExercise): Promise<ExerciseSource> {
  const helpers = withDependencies(given);
  return {
    prelude: `${await asJavaScript(helpers)}\n${given.map((symbol) => `globalThis.${symbol} ??= ${symbol};`).join(' ')}`,
    given: await asJavaScript(given.map((symbol) => findDeclaration(symbol))),
    solution: await asJavaScript(withDependencies([name], given)),
  };
}
