import { gameFile, type NamedGame } from '../../workshop/game-file.ts';
import { download } from '../platform/download.ts';
import { gameScript } from './game-scripts.ts';

/** Rejects with a message for the reader if the player can't be fetched. */
export async function downloadGame(game: NamedGame): Promise<void> {
  const words = game.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  const stem = [...words.join('-')].slice(0, 60).join('');
  download(`${stem}.html`, gameFile(game, await gameScript('game-player')), 'text/html');
}
