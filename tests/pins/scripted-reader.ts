// A reader who does the same things every time, with whatever input a simulation takes.
import { NO_INPUT } from '../../src/kit/define/input.ts';
import { panelsOf } from '../../src/kit/render/layout.ts';
import { nextRandom, randomItem } from '../../src/physics/math/random.ts';

/** Params that came after their figure's release, by its title. A link of that time leaves them alone. */
const LATER_PARAMS = {
  'Balloons on a pegboard': ['c', 'd', 'e', 'f'],
  'A rope to swing': ['damped'],
};

const liveParams = ({ title, params }) =>
  Object.entries(params).filter(
    ([name, { effect }]) => effect === 'live' && !LATER_PARAMS[title]?.includes(name),
  );

export const takesInput = (figure) =>
  !!(figure.game || figure.simulation.pointer || figure.simulation.grips) ||
  liveParams(figure).length > 0;

function anotherValue({ kind, value, min, max, options }) {
  if (kind === 'toggle') return !value;
  if (kind === 'choice') return Object.keys(options).findLast((option) => option !== value);
  if (kind === 'point') return { x: value.x * 0.9, y: value.y * 0.9 };
  return (value + (value === max ? min : max)) / 2;
}

/** Returns the input for each step, given the state that the step starts from. */
export function scriptedReader(figure, params) {
  const { game, simulation, uses } = figure;
  const { view } = panelsOf(figure)[0][1];
  const random = { seed: 7 };
  const settings = Object.fromEntries(
    liveParams(figure).map(([name, param]) => [name, anotherValue(param)]),
  );
  let pointer = null;

  function point(beat) {
    const frame = { x: 0.1 + 0.8 * nextRandom(random), y: 0.1 + 0.8 * nextRandom(random) };
    const at = { x: view.x + frame.x * view.width, y: view.y + frame.y * view.height };
    pointer = { ...at, frame, id: 1, touch: false, down: beat < 20 };
    return beat === 10 ? [] : [{ type: beat ? 'up' : 'down', pointer }];
  }

  function answerBanner(state) {
    const banner = game?.banner({ ...params, ...figure.measure?.(params, state, uses), state });
    const action = banner?.buttons[0]?.action;
    return action ? [{ type: 'action', action: action === 'restart' ? 'start' : action }] : [];
  }

  let key = null;
  return (step, state) => {
    const beat = step % 60;
    const events = answerBanner(state);
    if (simulation.pointer && [0, 10, 20].includes(beat)) events.push(...point(beat));
    if (beat >= 30 && beat % 6 === 0 && game?.keys.length) {
      key = randomItem(random, game.keys);
      events.push({ type: 'key', key, repeat: false });
    }
    const grips = Object.entries(beat < 25 ? (simulation.grips ?? {}) : {}).flatMap(
      ([name, grip]) => {
        const at = grip.at(state, params);
        return at ? [[name, { x: at.x + view.width / 200, y: at.y - view.width / 300 }]] : [];
      },
    );
    return {
      ...NO_INPUT,
      events,
      pointers: pointer && beat < 30 ? [pointer] : [],
      keys: key && beat >= 30 ? [key] : [],
      grips: Object.fromEntries(grips),
      settings: step >= 40 ? settings : {},
    };
  };
}
