import {
  defineFigure,
  label,
  line,
  panel,
  percent,
  plot,
  plotPanel,
  polyline,
  range,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { GUIDE, PADDLE, paddlePicture, REACH } from '../bench.ts';
import { BIN, playRallies, SPAN, type Tally } from '../trials.ts';

const AIMS = Array.from({ length: 11 }, (_, index) => 5 * index);
const LONGEST_BAR = 70;
const OUTCOMES = [
  { name: 'won', look: { role: 'measure', term: 'won' } },
  { name: 'lost', look: { role: 'ball', term: 'lost', dash: 'dashed' } },
] as const;

// Only the wobble changes the rallies, so moving the aim needn't play them again.
const played = new Map<number, Tally[]>();

function talliesFor(wobble: number): Tally[] {
  const tallies = played.get(wobble) ?? AIMS.map((aim) => playRallies(aim, wobble));
  played.set(wobble, tallies);
  return tallies;
}

export default defineFigure({
  title: 'Risk and reward, over simulated rallies',
  panels: {
    paddle: {
      title: 'Where the serve lands',
      view: { x: -40, y: -66, width: 130, height: 170, yUp: true },
      narrow: { x: -120, y: -72, width: 290, height: 166 },
    },
    graph: plotPanel(1.4, 1.5),
  },
  params: {
    aim: range(35, { label: 'Aim at', role: 'measure', min: 0, max: REACH, step: 5 }),
    wobble: range(6, { label: 'Wobble', min: 2, max: 14, step: 1, unit: 'px' }),
  },
  cases: {
    safe: { params: { aim: 0, wobble: 6 } },
    bold: { params: { aim: 35, wobble: 6 } },
    rash: { params: { aim: 45, wobble: 6 } },
    shaky: { params: { aim: 40, wobble: 14 } },
    steady: { params: { aim: 40, wobble: 2 } },
  },
  measure({ aim, wobble }) {
    const tallies = talliesFor(wobble);
    return { tallies, ...tallies[Math.round(aim / 5)] };
  },
  draw({ tallies, aim, landings, ...shares }) {
    const most = Math.max(...landings);
    return [
      panel('paddle', [
        paddlePicture(PADDLE),
        landings.map((amount, bin) => {
          const y = bin * BIN - SPAN;
          const missed = y >= REACH || y < -REACH;
          return (
            amount > 0 &&
            rectangle(
              { x: 4, y: y + 0.4, width: (LONGEST_BAR * amount) / most, height: BIN - 0.8 },
              {
                role: missed ? 'ball' : 'measure',
                width: 0,
                fill: 0.75,
                term: missed ? 'lost' : 'landings',
              },
            )
          );
        }),
        [-REACH, REACH].map((y) => [
          line(vec(-34, y), vec(84, y), GUIDE),
          label(vec(-20, y), 'miss', { role: 'ball', side: y > 0 ? 'above' : 'below', size: 13 }),
        ]),
      ]),
      panel(
        'graph',
        plot(
          {
            x: { from: 0, to: REACH, label: 'offset aimed at' },
            y: {
              from: 0,
              to: 0.6,
              label: 'fraction of rallies',
              ticks: [0, 0.2, 0.4, 0.6],
              format: (share) => percent(share),
            },
          },
          [
            line(vec(aim, 0), vec(aim, 0.6), GUIDE),
            OUTCOMES.map(({ name, look }) => [
              polyline(
                tallies.map((tally) => vec(tally.aim, tally[name])),
                { ...look, width: 3 },
              ),
              spot(vec(aim, shares[name]), { role: look.role, size: 6 }),
              label(vec(48, tallies[10][name]), name, {
                role: look.role,
                term: name,
                side: name === 'won' ? 'below' : 'left',
                gap: 10,
              }),
            ]),
          ],
        ),
      ),
    ];
  },
  readouts: ({ won, lost }) => [
    { label: 'won', value: percent(won), role: 'measure', term: 'won' },
    { label: 'lost', value: percent(lost), role: 'ball', term: 'lost' },
    { label: 'still going', value: percent(1 - won - lost) },
  ],
  describe: ({ aim, won, lost }) =>
    `Aiming at offset ${aim} wins ${percent(won)} of the rallies within six shots, and loses ${percent(lost)}.`,
});
