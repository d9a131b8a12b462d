import { arrow, defineFigure, label, line, toggle, type Drawing } from '../../../kit/index.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { cardBox, ICONS, typeCard, type Card } from './type-card.ts';

const WIDE = {
  balloon: cardBox(36, 103, 200, 2),
  band: cardBox(584, 103, 200, 2),
  peg: cardBox(310, 24, 200, 1),
  vector: cardBox(310, 186, 200, 2),
  bandToPeg: [vec(684, 103), vec(684, 68), vec(513, 68)],
  pegToVector: [vec(410, 112), vec(410, 183)],
  balloonToVector: [vec(136, 217), vec(136, 254), vec(307, 254)],
  note: vec(136, 84),
};
const NARROW = {
  balloon: cardBox(10, 32, 162, 2),
  band: cardBox(203, 32, 162, 2),
  peg: cardBox(203, 203, 162, 1),
  vector: cardBox(10, 190, 162, 2),
  bandToPeg: [vec(284, 146), vec(284, 200)],
  pegToVector: [vec(203, 247), vec(175, 247)],
  balloonToVector: [vec(91, 146), vec(91, 187)],
  note: vec(91, 17),
};

function connector(points: readonly Vec2[]): Drawing {
  const style = { role: 'muted', width: 1.75 } as const;
  return points
    .slice(1)
    .map((to, index) => (index === points.length - 2 ? arrow : line)(points[index], to, style));
}

export default defineFigure({
  title: 'From a sentence to a type diagram',
  view: { x: 0, y: 0, width: 820, height: 324 },
  narrow: { x: 0, y: 0, width: 375, height: 318 },
  sentence:
    'A {red} {balloon} {drifts} into a {band} that is {stretched} between two {pegs}, which {stand} in a board.',
  params: {
    red: toggle(false, { label: 'red', role: 'muted' }),
    balloon: toggle(true, { label: 'balloon', role: 'ball' }),
    drifts: toggle(true, { label: 'drifts', role: 'velocity' }),
    band: toggle(true, { label: 'band', role: 'surface' }),
    stretched: toggle(false, { label: 'stretched', role: 'surface' }),
    pegs: toggle(false, { label: 'pegs', role: 'surface' }),
    stand: toggle(false, { label: 'stand', role: 'surface' }),
  },
  cases: {
    nouns: {
      params: {
        balloon: true,
        band: true,
        pegs: true,
        drifts: false,
        stretched: false,
        stand: false,
      },
    },
    verbs: {
      params: { balloon: true, band: true, pegs: true, drifts: true, stretched: true, stand: true },
    },
    red: { params: { balloon: true, red: true } },
  },
  measure({ red, balloon, drifts, band, stretched, pegs, stand }) {
    const cards: Record<'balloon' | 'band' | 'peg' | 'vector', Omit<Card, 'box'>> = {
      balloon: {
        name: 'Balloon',
        role: 'ball',
        term: 'p',
        icon: ICONS.balloon(red ? 'ball' : 'muted'),
        rows: drifts
          ? [
              ['position', 'Vector'],
              ['velocity', 'Vector'],
            ]
          : [],
        missing: !balloon,
      },
      band: {
        name: 'Band',
        role: 'surface',
        term: 'band',
        icon: ICONS.band,
        rows: stretched
          ? [
              ['a', 'Peg'],
              ['b', 'Peg'],
            ]
          : [],
        missing: !band,
      },
      peg: {
        name: 'Peg',
        role: 'surface',
        term: 'pegs',
        icon: ICONS.peg,
        rows: stand ? [['position', 'Vector']] : [],
        missing: !pegs,
      },
      vector: {
        name: 'Vector',
        role: 'ink',
        term: 'vector',
        icon: ICONS.vector,
        rows:
          drifts || stand
            ? [
                ['x', 'number'],
                ['y', 'number'],
              ]
            : [],
        missing: !drifts && !stand,
      },
    };
    return { cards };
  },
  draw({ cards, red, balloon, drifts, stretched, stand }, { narrow }) {
    const layout = narrow ? NARROW : WIDE;
    return [
      stretched && connector(layout.bandToPeg),
      stand && connector(layout.pegToVector),
      drifts && connector(layout.balloonToVector),
      (['balloon', 'band', 'peg', 'vector'] as const).map((name) =>
        typeCard({ ...cards[name], box: layout[name] }),
      ),
      red &&
        balloon &&
        label(layout.note, 'red is only paint', { role: 'muted', side: 'center', size: 13 }),
    ];
  },
  describe: ({ cards }) =>
    'The types in the diagram are: ' +
    (Object.values(cards)
      .filter(({ missing }) => !missing)
      .map(
        ({ name, rows }) =>
          `${name}, with ${rows.map(([property]) => property).join(' and ') || 'no properties'}`,
      )
      .join('; ') || 'none yet') +
    '.',
});
