// The picture that chat and social sites show beside a link: the lesson's own first figure.
import type { APIContext } from 'astro';
import sharp from 'sharp';
import { figureGroups, figuresOf } from '../../catalog/figures.ts';
import { colourOf } from '../../kit/draw/palette.ts';
import { paintSvg } from '../../kit/render/svg-painter.ts';
import { Run } from '../../kit/run/run.ts';
import { stageOf } from '../../kit/run/stage.ts';

export function getStaticPaths(): { params: { slug: string } }[] {
  return figureGroups.map((slug) => ({ params: { slug } }));
}

export async function GET({ params }: APIContext): Promise<Response> {
  const [figure] = Object.values(await figuresOf(params.slug ?? ''));
  const { picture } = stageOf(new Run(figure).settle());
  // Labels would be too small to read there, and would need our fonts on the machine that builds.
  const svg = paintSvg(
    { ...picture, marks: picture.marks.filter(({ kind }) => kind !== 'text') },
    { id: 'card', theme: 'light' },
  );
  const card = sharp(Buffer.from(svg), { density: 144 }).resize(1200, 630, {
    fit: 'contain',
    background: colourOf('panel', 'light'),
  });
  return new Response(new Uint8Array(await card.png({ palette: true, effort: 1 }).toBuffer()), {
    headers: { 'Content-Type': 'image/png' },
  });
}
