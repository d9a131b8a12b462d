import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'rope-stretches': {
    symptom: 'The rope stretches',
    also: [
      'chain is too stretchy or elastic',
      'Verlet rope sags like rubber under a heavy weight',
      'cloth stretches',
    ],
    group: 'breaks',
    cause:
      'Correcting one link disturbs its neighbours, so a few passes never remove all of the error. Gravity adds more at every step, and a heavy load makes it worse.',
    figure: 'substeps',
    bug: { params: { work: 2 } },
    fixed: { work: 12 },
    remedy:
      'Cut each step into substeps, with one pass in each. The switch goes from 2 to 12, and shows how much less you gain from extra passes.',
    code: { symbol: 'stepChain', mark: 'substep <' },
  },
  'pendulum-slows-down': {
    symptom: 'The pendulum slows down with no friction',
    also: ['rope loses energy', 'swing dies away by itself'],
    group: 'drifts',
    cause:
      'Each step carries the weight off its circle, and the link pulls it straight back. That correction removes a little speed, and a longer step removes much more.',
    figure: 'drain',
    fixed: { rate: 600 },
    remedy: 'Take shorter steps, by cutting each one into substeps.',
    code: { symbol: 'stepChain', mark: 'substep <' },
  },
};
