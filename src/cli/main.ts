#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { SceneError } from '../physics/index.ts';
import { UsageError } from './options.ts';

const HELP = `Carom: the physics of 2D games.

Usage:
  carom run <scene.json> --seconds <n> [--dt <n>] [--format json|csv]
  carom serve [--port <n>] [--host <name>]
  carom --help | --version

run    Runs a scene file (or - for standard input) and prints the result.
         --seconds  How long to run it for.
         --dt       The step, in seconds: 1/60 unless given. A fraction is fine.
         --format   json, the default, prints the final scene.
                    csv prints a row for each ball, joint and body at each step.

serve  Serves the whole course, for a room with no internet.
         --port     4321 unless given.
         --host     Lets other devices in, and shows them a QR code. Use 0.0.0.0 for
                    every network. Without it, only this machine can connect.

Example scenes are in the package's examples folder.`;

async function main([command, ...args]: string[]): Promise<void> {
  const has = (...flags: string[]): boolean =>
    [command, ...args].some((word) => flags.includes(word));
  if (command === undefined || command === 'help' || has('--help', '-h')) return console.log(HELP);
  if (has('--version', '-v')) {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    return console.log((JSON.parse(manifest) as { version: string }).version);
  }
  if (command === 'run') return (await import('./run.ts')).run(args);
  if (command === 'serve') return (await import('./serve.ts')).serve(args);
  throw new UsageError(`There is no command "${command}". Try run, serve or --help.`);
}

// As when the output is piped into `head`: the reader has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`carom: Can’t write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof UsageError || error instanceof SceneError)) throw error;
  console.error(`carom: ${error.message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = 1;
});
