/** What a game is given besides the library, each with its one-line doc. */
export const SUPPLIED = {
  canvas:
    'The size of your picture. Set canvas.width and canvas.height; they start as 640 and 480.',
  keys: 'The keys that are held down, by their codes: keys.has("ArrowLeft"). The A key is "KeyA", and 1 is "Digit1".',
  pressed: 'The keys that went down since the last update: pressed.has("Space").',
  pointer: 'The mouse or first finger, in canvas pixels: { x, y, down, pressed, released }.',
  pointers: 'Every finger or mouse that is down, each as { x, y }.',
  random:
    'random() gives a number from 0 up to 1. Every run gets the same numbers; for new ones, use Math.random().',
  beep: 'beep(hertz, seconds = 0.08) plays a note.',
} as const;
