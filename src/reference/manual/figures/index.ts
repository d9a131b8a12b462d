import { circle, mix, polygon, type Drawing, type Style } from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import type { Game } from '../game.ts';
import * as aim from '../recipes/aim.ts';
import * as bumper from '../recipes/bumper.ts';
import * as car from '../recipes/car.ts';
import * as crates from '../recipes/crates.ts';
import * as flipper from '../recipes/flipper.ts';
import * as paddle from '../recipes/paddle.ts';
import * as pickup from '../recipes/pickup.ts';
import * as pocket from '../recipes/pocket.ts';
import * as saving from '../recipes/saving.ts';
import { hull, overlap, sweep } from './polygons.ts';
import { recipeFigure } from './recipe-figure.ts';

/** Fills in the sensors, to show what they stand for. */
function pegsAs(style: Style): (game: Game) => Drawing {
  return ({ world }) =>
    world
      .all('pegs')
      .map(({ position, radius }) => circle(position, radius, { width: 0, ...style }));
}

function groundUnderRoad({ world }: Game): Drawing {
  const road = world.all('segments');
  const corners = [vec(0, 320), road[0].a, ...road.map(({ b }) => b), vec(480, 320)];
  return polygon(corners, { role: 'surface', fill: 0.12, width: 0 });
}

// prettier-ignore
export const figures = {
  crates: recipeFigure(crates, { title: 'A ball thrown at a tower of crates', opening: 46, control: 'Ball' }),
  paddle: recipeFigure(paddle, { title: 'A paddle that follows the pointer', opening: 68, control: 'Pointer', pointer: vec(240, 280) }),
  flipper: recipeFigure(flipper, { title: 'A flipper on a hinge', opening: 45, control: 'Hold the flipper up', button: true, pointer: vec(340, 110), hint: 'press anywhere to flip' }),
  bumper: recipeFigure(bumper, { title: 'Three bumpers that kick a ball', opening: 62, control: 'Ball', scores: 'score' }),
  pocket: recipeFigure(pocket, { title: 'A table with four pockets', opening: 44, control: 'Cue ball', hint: 'cue ball', scores: 'sunk', scenery: pegsAs({ role: 'muted', fill: 0.45 }) }),
  pickup: recipeFigure(pickup, { title: 'A ball that collects coins', opening: 50, control: 'Ball', scores: 'coins', scenery: pegsAs({ role: mix('velocity', 'wood', 0.7), fill: 1 }) }),
  aim: recipeFigure(aim, { title: 'A line that shows where a shot will go', opening: 1, control: 'Aim', pointer: vec(200, 150), hint: 'aim' }),
  car: recipeFigure(car, { title: 'A car that drives over a hill', opening: 45, control: 'Where to drive', pointer: vec(390, 130), hint: 'drive here', scenery: groundUnderRoad }),
  saving: recipeFigure(saving, { title: 'Dominoes that fall again from a saved game', opening: 70, control: 'Hold at the saved game', button: true, pointer: vec(240, 140), hint: 'press anywhere to load', scores: 'hits' }),
  hull,
  overlap,
  sweep,
};
