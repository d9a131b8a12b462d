import { readFileSync } from 'node:fs';
import { build, type Plugin } from 'rolldown';

type Format = 'es' | 'iife';

/** jsonc-parser fills its enums as it loads, which would cost every user of the library 1 KB. */
const droppableEnums: Plugin = {
  name: 'droppable-enums',
  transform: {
    filter: { id: /node_modules[\\/]jsonc-parser[\\/]/ },
    handler: (code) =>
      code.replace(
        /var (\w+);\s*\(function \(\1\) \{([^]*?)\}\)\(\1 \|\| \(\1 = \{\}\)\);/g,
        'var $1 = /* @__PURE__ */ (($1) => {$2 return $1; })({});',
      ),
  },
};

/** jsonc-parser's licence asks that it goes wherever its code does. */
function notice(): string {
  const licence = readFileSync('node_modules/jsonc-parser/LICENSE.md', 'utf8');
  return `/*\nThis file includes parts of jsonc-parser.\n\n${licence.replaceAll('\r', '').trim()}\n*/\n`;
}

/** A source file and all that it imports, but for `external`, as one file of JavaScript. */
export async function bundle(
  input: string,
  { format = 'es', external = [] }: { format?: Format; external?: (string | RegExp)[] },
): Promise<string> {
  const { output } = await build({
    input,
    external,
    plugins: [droppableEnums],
    transform: { target: 'es2022' },
    // Without this, jsonc-parser's formatter leaves tables that no later bundler can drop.
    treeshake: { moduleSideEffects: false },
    write: false,
    output: { format, name: 'Carom', codeSplitting: false },
  });
  return `${output[0].code}\n${notice()}`;
}

/** The whole library: an ES module, or with `iife` a plain script that sets `Carom`. */
export function bundleLibrary(format: Format = 'es'): Promise<string> {
  return bundle('src/physics/index.ts', { format });
}
