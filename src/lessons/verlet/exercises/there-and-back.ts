import { goalExercise } from '../../../exercises/types.ts';
import { length, type Vec2 } from '../../../physics/math/vector.ts';
import family from '../figures/family.ts';

const furthest = (path: readonly Vec2[]): number => Math.max(...path.map(length));

export default goalExercise({
  title: 'There and back',
  prompt:
    'Choose a law and a launch that carry the planet out to a distance of 2, give or take 0.1, and then bring it home.',
  figure: family,
  start: { law: 'cube', v: 3.3 },
  met: ({ law, path }) => law === 'square' && Math.abs(furthest(path) - 2) <= 0.1,
  mistakes: [
    {
      applies: ({ law }) => law === 'cube',
      example: {},
      message: 'Under the inverse cube, a planet that gets as far as 2 never turns round.',
    },
    {
      applies: ({ path }) => furthest(path) < 2,
      example: { law: 'square' },
      message: 'It doesn’t get far enough. A faster launch climbs higher before it turns.',
    },
    {
      applies: ({ path }) => furthest(path) > 2,
      example: { law: 'square', v: 4 },
      message: 'It goes too far before it turns. Ease off a little.',
    },
  ],
  hints: [
    'Only one of the two laws has any pull to spare for a planet that drifts away.',
    'Watch the plot, and bring the top of your planet’s hump to 2.',
  ],
  answer: { law: 'square', v: 3.65 },
  working: [
    'Take the inverse square, with $v$ near 3.65. At a distance of 2 the planet has half the speed it left with, and twice the pull that it would need to circle there, so it falls back.',
  ],
});
