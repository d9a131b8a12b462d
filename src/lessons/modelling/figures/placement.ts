import {
  arrow,
  defineFigure,
  label,
  panel,
  toggle,
  type Box,
  type Drawing,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { cardBox, ICONS, rowHighlight, rowMiddle, typeCard } from './type-card.ts';

const view = { x: 0, y: 0, width: 375, height: 268 };
const [BALLOON, BAND] = [cardBox(14, 42, 142, 4), cardBox(219, 42, 142, 4)];
const [BALLOON_EDGE, BAND_EDGE] = [BALLOON.x + BALLOON.width, BAND.x];
const METHOD_ROW = 3;

function cards(owner: 'balloon' | 'band', pegs: readonly string[]): Drawing {
  const rows = (names: readonly string[], owns: boolean): [string, string][] =>
    [0, 1, 2]
      .map((index): [string, string] => [names[index] ?? '', ''])
      .concat(owns ? [['`distanceTo`', '']] : []);
  return [
    typeCard({
      box: BALLOON,
      name: 'Balloon',
      role: 'ball',
      term: 'p',
      icon: ICONS.balloon('ball'),
      rows: rows(['position', 'velocity', 'radius'], owner === 'balloon'),
    }),
    typeCard({
      box: BAND,
      name: 'Band',
      role: 'surface',
      term: 'band',
      icon: pegs.length > 2 ? ICONS.bentBand : ICONS.band,
      rows: rows(pegs, owner === 'band'),
    }),
    rowHighlight(owner === 'balloon' ? BALLOON : BAND, METHOD_ROW, 'measure'),
  ];
}

const caption = (text: string): Drawing =>
  label(vec(187, 250), text, { side: 'center', readout: true });

const rewrite = ({ x, y, width, height }: Box): Drawing =>
  label(vec(x + width / 2, y + height), 'rewrite', {
    side: 'below',
    gap: 4,
    bold: true,
    readout: true,
  });

export default defineFigure({
  title: 'Two homes for one method',
  panels: {
    balloon: { view, title: '`balloon.distanceTo(band)`' },
    band: { view, title: '`band.distanceTo(point)`' },
  },
  params: { third: toggle(false, { label: 'Give the band a third peg', role: 'surface' }) },
  cases: { third: { params: { third: true } } },
  measure: ({ third }) => ({ pegs: third ? ['peg a', 'peg b', 'peg c'] : ['peg a', 'peg b'] }),
  draw({ third, pegs }) {
    const method = rowMiddle(BALLOON, METHOD_ROW);
    const needs = { role: 'measure', width: 2, term: 'needs' } as const;
    return [
      panel('balloon', [
        cards('balloon', pegs),
        pegs.map((_, index) => [
          rowHighlight(BAND, index, 'surface'),
          arrow(
            vec(BAND_EDGE, rowMiddle(BAND, index)),
            vec(BALLOON_EDGE + 3, method + (index - 1) * 12),
            needs,
          ),
        ]),
        third && [BALLOON, BAND].map(rewrite),
        caption(third ? 'Both types have to be rewritten.' : 'The balloon must know about pegs.'),
      ]),
      panel('band', [
        cards('band', pegs),
        rowHighlight(BALLOON, 0, 'ball'),
        arrow(vec(BALLOON_EDGE, rowMiddle(BALLOON, 0)), vec(BAND_EDGE - 3, method), needs),
        third && rewrite(BAND),
        caption(third ? 'Only the band has to be rewritten.' : 'The band needs only a point.'),
      ]),
    ];
  },
  describe: ({ pegs }) =>
    `If the balloon measures the distance, it must read the band’s ${pegs.length} pegs. If the band measures it, all that it needs is one point.`,
});
