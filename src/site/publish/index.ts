// What is done to the built site before it is fit to publish.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { brokenHyperlinks } from './hyperlinks.ts';
import { offlineFiles } from './offline.ts';
import { Preloads } from './preloads.ts';
import { indexForSearch } from './search-index.ts';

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
    await indexForSearch(folder, pages);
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
