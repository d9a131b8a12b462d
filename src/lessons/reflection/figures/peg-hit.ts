import {
  arrow,
  balloon,
  defineFigure,
  ghost,
  label,
  line,
  pair,
  panel,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { reflectAlong } from '../../../physics/collision/reflect-along.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { sweepCircle } from '../../../physics/collision/sweep.ts';
import {
  advance,
  dot,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { directionAt, plainBand } from '../bounce-diagram.ts';

const [A, PEG, ALONG] = [vec(-6, 0), ZERO, vec(1, 0)];
const [RADIUS, RUN_UP, ARROW] = [0.8, 4, 2.5];
const PANEL = {
  view: { x: -2.7, y: -2.5, width: 7, height: 6.7 },
  narrow: { x: -4.4, y: -2.3, width: 9.8, height: 6.6 },
};

type Aim = Record<'aside' | 'heading', number>;

function hitOf({ aside, heading }: Aim): Record<'v' | 'normal' | 'center', Vec2> {
  const v = directionAt(-heading);
  const start = advance(scale(perpendicular(v), aside), v, -RUN_UP);
  // Every aim is within a radius of the peg, so there is always a hit.
  const { t, normal } = sweepCircle(start, RADIUS, scale(v, RUN_UP), A, PEG) ?? {
    t: 1,
    normal: ALONG,
  };
  return { v, normal, center: advance(start, v, RUN_UP * t) };
}

export default defineFigure({
  title: 'A hit on the peg, wrong and right',
  panels: {
    wrong: { ...PANEL, title: 'First form: the band’s direction' },
    right: { ...PANEL, title: 'Second form: the normal' },
  },
  params: {
    aside: range(0.62, { label: 'Aim', role: 'ball', min: -0.7, max: 0.76, step: 0.02 }),
    heading: range(70, {
      label: 'Heading',
      role: 'velocity',
      min: 60,
      max: 180,
      step: 1,
      unit: '°',
    }),
  },
  twins: {
    aside: Object.entries({ wrong: 'first', right: 'second' }).map(([panel, form]) => ({
      label: `The ${form} form’s balloon`,
      panel,
      at: (aim: Aim) => hitOf(aim).center,
      from: (to: Vec2, { heading }: Aim) => dot(to, perpendicular(directionAt(-heading))),
      reach: () => RADIUS,
    })),
  },
  cases: {
    side: { label: 'On the side', params: { aside: -0.7, heading: 60 } },
    glancing: { label: 'Glancing', params: { aside: 0.62, heading: 70 } },
    end: { label: 'End on', params: { aside: 0, heading: 180 } },
  },
  measure(params) {
    const { v, normal, center } = hitOf(params);
    return { v, normal, center, wrong: reflectAlong(v, ALONG), right: reflect(v, normal) };
  },
  draw({ v, normal, center, wrong, right }) {
    const contact = advance(center, normal, -RADIUS);
    const from = advance(center, v, -ARROW);
    const bounce = (after: Vec2, mirror: Vec2): Drawing => [
      line(advance(contact, mirror, -2), advance(contact, mirror, 2), {
        role: 'muted',
        width: 1.5,
        dash: 'dashed',
        term: 'mirror',
      }),
      plainBand(A, PEG),
      ghost(from, RADIUS),
      balloon(center, RADIUS, { term: 'p', glass: true }),
      arrow(from, center, { role: 'velocity', term: 'v' }),
      label(from, '$v$', { role: 'velocity', term: 'v', side: scale(v, -1), size: 16 }),
      label(advance(contact, mirror, mirror.x < 0 ? -2 : 2), 'mirror', {
        role: 'muted',
        term: 'mirror',
      }),
      arrow(center, advance(center, after, ARROW), { role: 'velocity', width: 3.5, term: 'after' }),
      label(advance(center, after, ARROW), '$v^′$', {
        role: 'velocity',
        term: 'after',
        side: after,
        size: 16,
      }),
    ];
    const tip = advance(contact, normal, 2.2);
    return [
      panel('wrong', bounce(wrong, ALONG)),
      panel('right', [
        bounce(right, perpendicular(normal)),
        arrow(contact, tip, { role: 'normal', term: 'n' }),
        label(tip, '$n$', { role: 'normal', term: 'n', side: normal, size: 16 }),
      ]),
    ];
  },
  describe: ({ v, wrong, right }) =>
    `A balloon arrives in the direction ${pair(v)}. Reflected along the band it leaves in the direction ${pair(wrong)}, and reflected by the normal, ${pair(right)}.`,
});
