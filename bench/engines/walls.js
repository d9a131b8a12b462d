/** A scene's bounds as four thick slabs, each a centre and half sizes, which no peer can tunnel through. */
export function slabsOf({ bounds }) {
  if (!bounds) return [];
  const [w, h, t] = [bounds.width / 2, bounds.height / 2, 50];
  return [
    [-t, h, t, h + 2 * t],
    [2 * w + t, h, t, h + 2 * t],
    [w, -t, w + 2 * t, t],
    [w, 2 * h + t, w + 2 * t, t],
  ];
}
