// The value of a sum as someone might type it. It is never run as code.

const TOKEN = /\d+\.?\d*(?:e[+-]?\d+)?|\.\d+|sqrt|pi|\S/g;

/**
 * NaN if it isn't a sum. In 1/2pi, the side-by-side product may bind tighter than the division or
 * not, and people disagree: `tight` chooses.
 */
export function evaluate(text: string, tight: boolean): number {
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;
  const take = (token: string): boolean => tokens[next] === token && ++next > 0;
  const startsFactor = (): boolean => ['sqrt', 'pi', '('].includes(tokens[next]);

  function atom(): number {
    if (take('pi')) return Math.PI;
    if (take('sqrt')) return Math.sqrt(atom());
    if (!take('(')) return Number(tokens[next++]);
    const value = sum();
    return take(')') ? value : NaN;
  }
  function signed(): number {
    if (take('-')) return -signed();
    if (take('+')) return signed();
    const base = atom();
    return take('^') ? base ** signed() : base;
  }
  function sideBySide(): number {
    let value = signed();
    while (tight && startsFactor()) value *= signed();
    return value;
  }
  function product(): number {
    let value = sideBySide();
    for (;;) {
      if (take('*') || startsFactor()) value *= sideBySide();
      else if (take('/')) value /= sideBySide();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  return next === tokens.length ? value : NaN;
}
