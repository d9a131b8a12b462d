// Names a page's scripts in its head. Otherwise each is found only once the one before has run.
import type { Plugin, Rolldown } from 'vite';

const SHARED = [
  '/src/browser/page/page.ts',
  '/src/components/figure/Figure.svelte',
  '/@astrojs/svelte/dist/client.svelte.js',
];

/** The end of the path of the module that holds a figure. */
function homeOfFigure(id: string): string {
  const [group, name] = id.split('/');
  return group === 'play' ? `/games/${name}/index.ts` : `/${group}/figures/index.ts`;
}

export class Preloads {
  private chunks: Rolldown.OutputChunk[] = [];

  /** Notes which file each module ends up in. */
  readonly plugin: Plugin = {
    name: 'preloads',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: (_options, bundle) => {
      this.chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    },
  };

  /** Only what the first figure needs, since a reader may never reach the others. */
  addTo(html: string, base: string): string {
    const id = /\sdata-figure="([^"]+)"/.exec(html)?.[1];
    if (!id) return html;
    const files = new Set([...SHARED, homeOfFigure(id)].map((path) => this.fileWith(path)));
    for (const file of files) {
      const chunk = this.chunks.find(({ fileName }) => fileName === file);
      chunk?.imports.forEach((other) => files.add(other));
    }
    const links = [...files].map(
      (file) => `<link rel="modulepreload" fetchpriority="low" href="${base}${file}">`,
    );
    return html.replace('</head>', `${links.join('')}</head>`);
  }

  private fileWith(path: string): string {
    const chunk = this.chunks.find(({ moduleIds }) =>
      moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(path)),
    );
    if (!chunk) throw new Error(`No script of the site holds ${path}`);
    return chunk.fileName;
  }
}
