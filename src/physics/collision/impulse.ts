/**
 * The momentum that two bodies trade along the line of their centres,
 * so that they part at `restitution` times the speed they closed at.
 */
export function impulseBetween(
  closingSpeed: number,
  inverseMassA: number,
  inverseMassB: number,
  restitution = 1,
): number {
  const change = (1 + restitution) * closingSpeed;
  return change / (inverseMassA + inverseMassB);
}
