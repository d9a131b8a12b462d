import { colourOf, cssColour, type Paint, type Theme } from '../draw/palette.ts';
import { escapeHtml, FONT_FAMILIES, spanDrop, spanSize } from '../text/markup.ts';
import { compactPath } from './compact-path.ts';
import {
  baselineOf,
  STRIDES,
  type CrowdMark,
  type Mark,
  type PathMark,
  type Picture,
  type TextMark,
} from './marks.ts';
import { joined, short } from './outlines.ts';

export interface SvgOptions {
  /** Starts every id in it, so must differ between the pictures on a page. */
  readonly id: string;
  /** For a file of its own. Without it, the picture follows the page's theme. */
  readonly theme?: Theme;
  readonly title?: string;
}

type Attributes = Record<string, string | number | false | undefined>;

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== false && value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function partial(opacity: number): number | false {
  return opacity < 1 && Math.round(opacity * 100) / 100;
}

/** Path data for each stroke width. A disc is a round-capped line of no length. */
function crowdPaths({ kind, data, width }: CrowdMark): Map<number, string> {
  const paths = new Map<number, string>();
  const round = data.length > 3000 ? Math.round : short;
  for (let at = 0; at < data.length; at += STRIDES[kind]) {
    const size = short(kind === 'discs' ? 2 * data[at + 2] : width);
    const rest = kind === 'discs' ? 'h0' : ` ${round(data[at + 2])} ${round(data[at + 3])}`;
    paths.set(size, `${paths.get(size) ?? ''}M${round(data[at])} ${round(data[at + 1])}${rest}`);
  }
  return paths;
}

function quadsPath({ data }: CrowdMark): string {
  let d = '';
  for (let at = 0; at < data.length; at += STRIDES.quads)
    d += joined(
      [at, at + 2, at + 4, at + 6].map((x) => ({ x: data[x], y: data[x + 1] })),
      true,
    );
  return compactPath(d);
}

export function paintSvg(picture: Picture, { id, theme, title }: SvgOptions): string {
  const colour = (paint: Paint): string => (theme ? colourOf(paint, theme) : cssColour(paint));
  let ids = 0;

  function paintPath({
    d,
    stroke,
    width,
    dash,
    fill,
    fillOpacity,
    fade,
    opacity,
  }: PathMark): string {
    const stop = (offset: number, paint: Paint): string =>
      element('stop', { offset, 'stop-color': colour(paint) });
    const name = fade && `${id}-${ids++}`;
    const gradient = fade
      ? element(
          'linearGradient',
          {
            id: name,
            gradientUnits: 'userSpaceOnUse',
            x2: 0,
            y1: short(fade.top),
            y2: short(fade.bottom),
          },
          stop(0, fill) + stop(1, fade.to),
        )
      : '';
    return (
      gradient +
      element('path', {
        d: compactPath(d),
        fill: fillOpacity > 0 && (name ? `url(#${name})` : colour(fill)),
        'fill-opacity': fillOpacity > 0 && partial(fillOpacity),
        stroke: width > 0 && colour(stroke),
        'stroke-width': width > 0 && Math.round(width * 100) / 100,
        'stroke-dasharray': dash.length > 0 && dash.join(' '),
        opacity: partial(opacity),
      })
    );
  }

  function paintText(mark: TextMark): string {
    const { spans, box, align, size } = mark;
    let drop = 0;
    const tspans = spans.map((span) => {
      const dy = spanDrop(span, size) - drop;
      drop += dy;
      return element(
        'tspan',
        {
          'font-family': span.font !== 'sans' && FONT_FAMILIES[span.font],
          // As on the canvas, and a bold one would be a whole font more to fetch.
          'font-weight': mark.bold && span.font !== 'sans' && 400,
          'font-style': span.font === 'italic' && 'italic',
          'font-size': spanSize(span, size) !== size && short(spanSize(span, size)),
          dy: dy !== 0 && short(dy),
        },
        escapeHtml(span.text) + (span.hat ? '\u0302' : ''),
      );
    });
    return element(
      'text',
      {
        x: short(box.x + box.width * align),
        y: short(baselineOf(mark)),
        'text-anchor': align > 0 && (align < 1 ? 'middle' : 'end'),
        'font-size': size,
        'font-weight': mark.bold && 600,
        fill: colour(mark.paint),
        stroke: mark.halo && colour('panel'),
        'paint-order': 'stroke',
        opacity: partial(mark.opacity),
      },
      tspans.join(''),
    );
  }

  function paint(mark: Mark): string {
    if (mark.kind === 'path') return paintPath(mark);
    if (mark.kind === 'text') return paintText(mark);
    if (mark.kind === 'clip') {
      if (mark.marks.length === 0) return '';
      const [x, y, width, height] = [mark.box.x, mark.box.y, mark.box.width, mark.box.height].map(
        short,
      );
      const name = `${id}-${ids++}`;
      return (
        element('clipPath', { id: name }, element('rect', { x, y, width, height })) +
        element('g', { 'clip-path': `url(#${name})` }, mark.marks.map(paint).join(''))
      );
    }
    if (mark.kind === 'quads')
      return element('path', {
        d: quadsPath(mark),
        fill: colour(mark.paint),
        opacity: partial(mark.opacity),
      });
    return [...crowdPaths(mark)]
      .map(([width, d]) =>
        element('path', {
          d,
          stroke: colour(mark.paint),
          'stroke-width': width,
          opacity: partial(mark.opacity),
        }),
      )
      .join('');
  }

  const [width, height] = [picture.width, picture.height].map(short);
  const heading = title ? element('title', {}, escapeHtml(title)) : '';
  const backdrop = theme ? element('rect', { width, height, fill: colour('panel') }) : '';
  return element(
    'svg',
    {
      xmlns: theme && 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: title && 'img',
      'aria-hidden': !title && 'true',
      fill: 'none',
      'font-family': FONT_FAMILIES.sans,
      'font-weight': 450,
      'stroke-width': 3.5,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      style: 'white-space:pre',
    },
    `${heading}${backdrop}${picture.marks.map(paint).join('')}`,
  );
}
