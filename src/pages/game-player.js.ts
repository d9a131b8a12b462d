import { gamePlayer } from '../site/bundle-game.ts';

export async function GET(): Promise<Response> {
  return new Response(await gamePlayer(), {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8' },
  });
}
