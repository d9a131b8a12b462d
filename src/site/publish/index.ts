// What is done to the built site before it is fit to publish.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { brokenHyperlinks } from './hyperlinks.ts';
import { offlineFiles } from './offline.ts';
import { Preloads } from './preloads.ts';

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return entries
    .map((entry) =>
      join(entry.parentPath, entry.name).slice(join(folder, '/').length).replaceAll('\\', '/'),
    )
    .sort();
}

async function indexForSearch(folder: string): Promise<void> {
  const { index } = await pagefind.createIndex({
    excludeSelectors: ['.katex', '.formula', '.listing .note'],
  });
  const added = await index?.addDirectory({ path: folder });
  const { files = [], errors = [] } = (await index?.getFiles()) ?? {};
  await pagefind.close();
  if (!added?.page_count || errors.length)
    throw new Error(
      `The search index couldn’t be made. ${[...(added?.errors ?? []), ...errors].join(' ')}`,
    );
  // We draw the results ourselves, so its ready-made interfaces are left out.
  for (const { path, content } of files.filter((file) => !/-ui\.|highlight/.test(file.path))) {
    mkdirSync(dirname(join(folder, 'pagefind', path)), { recursive: true });
    writeFileSync(join(folder, 'pagefind', path), content);
  }
}

export function publish(base: string): AstroIntegration {
  const preloads = new Preloads();
  async function finish({ dir }: { dir: URL }): Promise<void> {
    const folder = fileURLToPath(dir);
    const read = (path: string): Buffer => readFileSync(join(folder, path));
    const pages = new Map(
      filesIn(folder)
        .filter((path) => path.endsWith('.html'))
        .map((path) => [path, preloads.addTo(read(path).toString(), base)]),
    );
    const broken = brokenHyperlinks(pages, filesIn(folder), base);
    if (broken.length > 0) throw new Error(`These links lead nowhere:\n${broken.join('\n')}`);
    for (const [path, html] of pages) writeFileSync(join(folder, path), html);
    await indexForSearch(folder);
    for (const [path, text] of Object.entries(offlineFiles(filesIn(folder), read)))
      writeFileSync(join(folder, path), text);
  }
  return {
    name: 'publish',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [preloads.plugin] } }),
      'astro:build:done': finish,
    },
  };
}
