/**
 * The markup of labels: `$…$` is maths, with `_x`, `^x`, `_{…}`, `^{…}` and `\hat x`;
 * backticks are code; the rest is plain.
 */
export type Font = 'sans' | 'italic' | 'roman' | 'mono';

export interface Span {
  readonly text: string;
  readonly font: Font;
  /** Below (1) or above (−1) the line. */
  readonly shift: -1 | 0 | 1;
  readonly hat?: boolean;
}

export const FONT_FAMILIES: Record<Font, string> = {
  sans: 'Inter,system-ui,sans-serif',
  italic: 'KaTeX_Math,Georgia,serif',
  roman: 'KaTeX_Main,Georgia,serif',
  mono: 'ui-monospace,Menlo,Consolas,monospace',
};

const MATHS_OR_CODE = /(\$[^$]+\$|`[^`]+`)/;
const MATH_TOKEN =
  /\\hat ?\{?(\p{L})\}?|([_^])(?:\{([^}]*)\}|(.))|(\p{L}{3,})|(\p{L})|([^\p{L}_^\\]+)/gu;

function mathSpans(source: string, shift: Span['shift']): Span[] {
  return [...source.matchAll(MATH_TOKEN)].flatMap(
    ([, hatted, script, group, single, word, letter, rest]): Span[] => {
      if (hatted) return [{ text: hatted, font: 'italic', shift, hat: true }];
      if (script) return mathSpans(group ?? single, script === '_' ? 1 : -1);
      if (letter) return [{ text: letter, font: 'italic', shift }];
      if (rest?.startsWith('′'))
        return [{ text: '′', font: 'roman', shift: -1 }, ...mathSpans(rest.slice(1), shift)];
      return [
        {
          text: word ?? rest.replaceAll('*', '∗').replaceAll('-', '−').replaceAll('·', '⋅'),
          font: 'roman',
          shift,
        },
      ];
    },
  );
}

export function parseSpans(markup: string): Span[] {
  return markup.split(MATHS_OR_CODE).flatMap((part, index): Span[] => {
    if (index % 2 === 0) return part ? [{ text: part, font: 'sans', shift: 0 }] : [];
    const inner = part.slice(1, -1);
    return part[0] === '$' ? mathSpans(inner, 0) : [{ text: inner, font: 'mono', shift: 0 }];
  });
}

/** The markup as a screen reader should say it. */
export function plainText(markup: string): string {
  return parseSpans(markup)
    .map((span) => (span.hat ? `${span.text} hat` : span.text))
    .join('');
}

/** Maths is set larger, to match the sans in height. */
export function spanSize({ font, shift }: Span, size: number): number {
  return size * (font === 'italic' || font === 'roman' ? 1.22 : 1) * (shift ? 0.72 : 1);
}

/** How far below the baseline a span sits. */
export function spanDrop({ shift }: Span, size: number): number {
  return shift * size * (shift > 0 ? 0.25 : 0.42);
}

function characterWidth(character: string, font: Font): number {
  if (font === 'mono') return 0.61;
  if (/[ iljI.,:;'’|!′⋅]/.test(character)) return 0.28;
  if (/[()ftr]/.test(character)) return 0.39;
  if (/[mwMW%→←]/.test(character)) return 0.9;
  if (/[A-Z=+−×÷<>≤≥]/.test(character)) return font === 'sans' ? 0.68 : 0.77;
  return font === 'sans' ? 0.6 : 0.52;
}

/** An estimate, so that labels can be placed at build time just as in a browser. */
export function textWidth(spans: readonly Span[], size: number): number {
  let width = 0;
  for (const span of spans) {
    for (const character of span.text)
      width += characterWidth(character, span.font) * spanSize(span, size);
  }
  return width;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Whether it fits a phone's line with room to spare, and so should never be broken. */
export function isShortFormula(symbols: string): boolean {
  return symbols.replaceAll(' ', '').length <= 16;
}

export function markupHtml(markup: string): string {
  const spanHtml = ({ text, font, shift, hat }: Span): string => {
    // A line may break before an operator, but not after one, nor inside a pair.
    const unbroken =
      font === 'mono'
        ? text
        : text.replace(/([,=+−×÷<>≤≥]) /g, '$1\u00a0').replace(/^ =/, '\u00a0=');
    return `<span class="markup ${font}${['', ' sub'][shift] ?? ' sup'}${hat ? ' hat' : ''}">${escapeHtml(unbroken)}</span>`;
  };
  const partHtml = (part: string, index: number): string => {
    if (index % 2 === 0) return escapeHtml(part);
    const spans = parseSpans(part);
    const whole = isShortFormula(spans.map(({ text }) => text).join('')) ? ' class="whole"' : '';
    return `<span translate="no"${whole}>${spans.map(spanHtml).join('')}</span>`;
  };
  return markup.split(MATHS_OR_CODE).map(partHtml).join('');
}
