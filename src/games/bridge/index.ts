import { defineFigure, text } from '../../kit/index.ts';
import { cameraWithin, NARROW_VIEW, VIEW, zoomFor } from './camera.ts';
import { DT } from './crossing.ts';
import { costOf } from './design.ts';
import { drawGame } from './drawing.ts';
import { bannerOf, buttonsOf, describeGame, SOUNDS } from './hud.ts';
import { LEVELS } from './levels.ts';
import { KEYS, stepGame } from './rules.ts';
import { newGame } from './state.ts';
import { mergeWork, readDesign, readWork, writeDesign, writeWork } from './text.ts';

export default defineFigure({
  title: 'Bridge',
  view: VIEW,
  narrow: NARROW_VIEW,
  params: {
    work: text('', { label: 'Your work', private: true, accepts: (it) => !it || !!readWork(it) }),
    design: text('', { label: 'A shared design', accepts: (it) => !it || !!readDesign(it) }),
  },
  simulation: {
    dt: DT,
    pointer: true,
    init: ({ work, design }) => newGame(work, design),
    step: (state, _params, input) => stepGame(state, input),
    done: (state) => !!bannerOf(state),
  },
  measure: (_params, { design }) => ({ level: LEVELS[design.level] }),
  camera: ({ state, level: { gap } }, narrow) => ({
    center: cameraWithin(state.camera.position.x, gap, narrow),
    zoom: zoomFor(gap, narrow),
  }),
  draw: ({ state }, context) => drawGame(state, context),
  describe: ({ state }) => describeGame(state),
  game: {
    name: 'bridge',
    help: 'Click or tap to add a joint. Drag from a joint to add one link. Arrows aim and Space builds; T is Test, R Remove, Z Undo, Y Redo and L Levels.',
    keys: KEYS,
    byLetter: true,
    status: ({ state, level: { name, budget, live } }) => [
      { label: 'Level', value: name },
      {
        label: 'Used',
        value: `${costOf(state.design)}${live ? '' : ` of ${budget}`} m`,
        role: 'surface',
      },
    ],
    banner: ({ state }) => bannerOf(state),
    buttons: ({ state }) => buttonsOf(state),
    sounds: ({ state }) => state.noises.flatMap((noise) => SOUNDS[noise]),
    keep: ({ state }) => ({ work: writeWork(state.work) }),
    merge: (stored, before, now) => ({ work: mergeWork(stored.work, before.work, now.work) }),
    leftLink: ({ state }) => !state.visiting,
    share: ({ state: { design } }) => ({
      design: design.level + design.links.length > 0 ? writeDesign(design) : '',
    }),
  },
});
