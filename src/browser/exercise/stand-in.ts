import { faultOf, show } from '../../exercises/code.ts';
import type { CodeExercise } from '../../exercises/types.ts';
import { Waiting } from '../../kit/define/waiting.ts';
import type { ReaderCode } from './reader-code.ts';

const MOST_REMEMBERED = 5000;

/**
 * A function that a figure can call as if the reader's code were at hand. An answer that hasn't come
 * yet makes the figure wait and try again. One that can't be used goes to `onFault`, never to it.
 */
export function standIn(
  exercise: CodeExercise,
  code: ReaderCode,
  onFault: (message: string) => void,
): (...args: unknown[]) => unknown {
  const answers = new Map<string, unknown>();
  const arity = Math.max(...exercise.cases.map(({ args }) => args.length));
  return (...all) => {
    const args = all.slice(0, arity);
    const key = JSON.stringify(args);
    if (answers.has(key)) return structuredClone(answers.get(key));
    if (answers.size > MOST_REMEMBERED) answers.clear();
    throw new Waiting(
      new Promise((answered) => {
        void code.call(args).then((outcome) => {
          const fault = faultOf(exercise, outcome, args);
          if (!fault && 'value' in outcome) return answered(answers.set(key, outcome.value));
          onFault(
            `The figure stopped at \`${exercise.name}(${args.map(show).join(', ')})\`. ${fault}`,
          );
        });
      }),
    );
  };
}
