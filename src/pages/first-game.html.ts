// At the root, so that it finds carom.global.js beside it here, as it does on a reader's disk.
import game from '../reference/first-game.html?raw';

export function GET(): Response {
  return new Response(game, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
