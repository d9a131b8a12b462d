import { label, type DrawContext, type Drawing } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';
import { adviceFor } from './coach.ts';
import { PARKED } from './crossing.ts';
import { firstBreakMark, lorry, structure, traffic } from './draw-bridge.ts';
import { cursorAt, guides, magnifier, preview, scrollHints, scrubber } from './draw-tools.ts';
import { LEVELS } from './levels.ts';
import { clouds, hills, land, river, sky } from './scenery.ts';
import { planOf, type State } from './state.ts';

export function drawGame(state: State, { view, calm }: DrawContext): Drawing {
  const { design, crossing, phase, cursor, wreck, steering, press } = state;
  const level = LEVELS[design.level];
  const time = calm ? 0 : state.time;
  // A finger that has lifted is nowhere, so it has no preview.
  const plan = phase === 'building' && planOf(state);
  const aiming = plan && (steering !== 'finger' || press) && plan;
  const [hint, mark] = adviceFor(design);
  const site = [
    land(level, view),
    plan && [guides(level), mark],
    structure(crossing?.world ?? state.world, design),
    plan && preview(state, aiming || { at: plan.at, lines: [] }),
  ];
  const advice = phase === 'review' ? 'Drag, or press ← →, to wind time.' : plan && hint;
  const fault = aiming && aiming.lines.length > 0 && aiming.fault;
  return [
    sky(view),
    clouds(view, time),
    hills(view),
    site,
    crossing ? traffic(crossing, level.load, calm) : lorry(PARKED, level.load),
    river(level, view, time),
    wreck && firstBreakMark(wreck, design, crossing),
    plan && scrollHints(view, level.gap),
    aiming && cursorAt(cursor.position, calm ? [] : state.trail),
    aiming && steering === 'finger' && magnifier(cursor.target, view, site),
    phase === 'review' && scrubber(state, view),
    advice &&
      label(vec(view.x + view.width / 2, view.y), fault || advice, {
        role: fault ? 'ball' : 'ink',
        bold: !!fault,
        side: 'below',
        gap: 12,
        bare: true,
        fixed: true,
      }),
  ].map((shapes) => shapes || null);
}
