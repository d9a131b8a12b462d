import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

/** What a program that imports one name from the library has to ship, minified. */
export async function bundleSize(name: string): Promise<{ bytes: number; gzipped: number }> {
  const library = JSON.stringify(resolve('src/physics/index.ts'));
  const entry = {
    name: 'entry',
    resolveId: (id: string) => (id === 'entry' ? id : null),
    load: (id: string) =>
      id === 'entry' ? `import { ${name} } from ${library}; globalThis.kept = ${name};` : null,
  };
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: 'entry' } },
  })) as Rolldown.RolldownOutput;
  return { bytes: output[0].code.length, gzipped: gzipSync(output[0].code).length };
}
