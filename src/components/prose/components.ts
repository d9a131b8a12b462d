import Exercise from '../exercise/Exercise.astro';
import Figure from '../figure/Figure.astro';
import Code from './Code.astro';
import Formula from './Formula.astro';
import Hyperlink from './Hyperlink.astro';
import InlineCode from './InlineCode.astro';
import Strong from './Strong.astro';

/** What an MDX file may use without importing it. */
export const proseComponents = {
  a: Hyperlink,
  code: InlineCode,
  strong: Strong,
  Code,
  Exercise,
  Figure,
  Formula,
};
