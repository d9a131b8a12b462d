// A figure that runs one of the manual's recipes.
import type { Params } from '../../../kit/define/params.ts';
import { worldBodies, worldHinges } from '../../../kit/draw/world-bodies.ts';
import { worldBalls, worldSurfaces } from '../../../kit/draw/world-shapes.ts';
import {
  defineFigure,
  label,
  pair,
  polyline,
  rectangle,
  toggle,
  trail,
  type Drawing,
  type Figure,
  type Simulation,
  type Values,
} from '../../../kit/index.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import type { Game, Pointer } from '../game.ts';

/** The canvas of the manual's page. */
const ROOM = { x: 0, y: 0, width: 480, height: 320 };

interface Recipe<G> {
  start(): G;
  update(game: G, pointer: Pointer): void;
}

interface Staging<G> {
  readonly title: string;
  readonly opening: number;
  /** The name of its ring or its switch. */
  readonly control: string;
  /** The recipe reads only whether the pointer is down. */
  readonly button?: boolean;
  /** Where the pointer starts. Without this, the ring rides on the first ball. */
  readonly pointer?: Vec2;
  /** Written above the pointer, or else the first ball. */
  readonly hint?: string;
  /** What the recipe's score counts. */
  readonly scores?: string;
  /** Drawn under the world. */
  scenery?(game: G): Drawing;
}

/** The first ball, or else the first body. */
function leaderOf({ world }: Game): Vec2 {
  return world.get(world.count('balls') > 0 ? 'balls' : 'bodies', 0).position;
}

interface Playing<G> {
  game: G;
  pointer: Vec2;
  /** Where the first ball has lately been, so that a still shows its motion. */
  path: Vec2[];
}

const TRAIL_STEPS = 30;
/** A longer move in one step is a new serve, and leaves no trail. */
const LONGEST_MOVE = 60;

function play<G extends Game>(recipe: Recipe<G>, state: Playing<G>, down: boolean): void {
  recipe.update(state.game, { position: state.pointer, down });
  if (state.game.world.count('balls') === 0) return;
  const now = leaderOf(state.game);
  const jumped = distance(state.path.at(-1) ?? now, now) > LONGEST_MOVE;
  state.path = [...(jumped ? [] : state.path.slice(-TRAIL_STEPS)), now];
}

type Controls<G> = Pick<Simulation<Values, Playing<G>, undefined>, 'step' | 'grips' | 'pointer'>;

/** A ring that stands for the pointer, and is down while it is dragged. */
function withRing<G extends Game>(
  recipe: Recipe<G>,
  { control, pointer }: Staging<G>,
): Controls<G> {
  return {
    step(state, _, { grips }) {
      state.pointer = grips.ring ?? state.pointer;
      play(recipe, state, !!grips.ring);
    },
    grips: {
      ring: {
        label: control,
        at: (state) => (pointer ? state.pointer : leaderOf(state.game)),
      },
    },
  };
}

/** A press anywhere on the picture, or a switch for those who have no pointer. */
function withButton<G extends Game>(recipe: Recipe<G>): Controls<G> {
  return {
    pointer: true,
    step(state, { held }, { pointers, events }) {
      const tapped = events.some(({ type }) => type === 'down');
      const down = !!held || tapped || pointers.some((each) => each.down);
      play(recipe, state, down);
    },
  };
}

export function recipeFigure<G extends Game>(recipe: Recipe<G>, staging: Staging<G>): Figure {
  const { title, opening, control, button, hint, scores } = staging;
  const params: Params = button ? { held: toggle(false, { label: control, effect: 'live' }) } : {};
  return defineFigure({
    title,
    view: { x: -110, y: -14, width: 700, height: 348 },
    narrow: { x: -14, y: -14, width: 508, height: 348 },
    params,
    simulation: {
      dt: 1 / 60,
      opening,
      smooth: false,
      init: (): Playing<G> => ({
        game: recipe.start(),
        pointer: staging.pointer ?? vec(0, 0),
        path: [],
      }),
      ...(button ? withButton(recipe) : withRing(recipe, staging)),
    },
    draw: ({ state: { game, pointer, path } }) => [
      rectangle(ROOM, { role: 'muted', width: 1.25, fill: 0.6, fillRole: 'page' }),
      staging.scenery?.(game),
      game.line && polyline(game.line, { role: 'measure', dash: 'dashed' }),
      worldSurfaces(game.world),
      worldBodies(game.world),
      worldHinges(game.world),
      trail(path),
      worldBalls(game.world),
      !!hint && label(staging.pointer ? pointer : leaderOf(game), hint, { role: 'muted', gap: 20 }),
    ],
    readouts: scores
      ? ({ state: { game } }) => [{ label: scores, value: String(game.score) }]
      : undefined,
    record: ({ state: { game } }) => ({
      'x (px)': leaderOf(game).x,
      'y (px)': leaderOf(game).y,
      ...(scores && { [scores]: game.score ?? 0 }),
    }),
    describe: ({ state: { game } }) =>
      `${title}. The first ${game.world.count('balls') > 0 ? 'ball' : 'body'} is at ${pair(leaderOf(game), 0)}.`,
  });
}
