import { figureGroups, figuresOf, gameNames, loadFigure } from '../../src/catalog/figures.ts';
import { Run } from '../../src/kit/run/run.ts';

/** `ONLY=<slug>,<game>` narrows the tests that cover every lesson to those. */
export const wanted = (name) => !process.env.ONLY || process.env.ONLY.split(',').includes(name);

export async function allFigures() {
  const entries = [];
  for (const group of figureGroups.filter(wanted)) {
    for (const [name, figure] of Object.entries(await figuresOf(group)))
      entries.push([`${group}/${name}`, figure]);
  }
  for (const name of gameNames.filter(wanted)) {
    const figure = await loadFigure(`play/${name}`);
    if (!entries.some(([, other]) => other === figure)) entries.push([`play/${name}`, figure]);
  }
  return entries;
}

/** A figure's situation with some params changed, and for a simulation at some step. */
export function situationOf(figure, params = {}, step = undefined) {
  const run = new Run(figure);
  run.set(params);
  if (step !== undefined) run.player.seek(step);
  return run.settle().situation();
}

/** Plays `steps` steps as a reader would, calling `act` with the controller before each. */
export function drive(run, steps, act = () => {}) {
  run.settle();
  for (let step = 0; step < steps; step++) {
    act(run.controller, step);
    run.player.stepBy(1);
    run.settle();
  }
  return run;
}

export const slugs = figureGroups.filter(
  (slug) => !['home', 'manual'].includes(slug) && wanted(slug),
);
