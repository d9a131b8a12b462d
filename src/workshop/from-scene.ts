// A sandbox scene as the start of a game: the scene as data, then a short program that runs it.
import { writeScene } from '../physics/scene/write.ts';
import type { Scene } from '../physics/scene/types.ts';
import program from './scene-game.js?raw';

/** JSON as JavaScript. Strings are matched whole, so nothing inside one is taken for a key. */
function asLiteral(json: string): string {
  return json.replace(/("(?:[^"\\]|\\.)*")(: ?)?|,(?!\n)/g, (_, text?: string, colon?: string) => {
    if (!text) return ', ';
    if (!colon) return text;
    // Written plainly, this key would set the object's prototype.
    if (text === '"__proto__"') return `[${text}]: `;
    return `${/^"[a-z]\w*"$/i.test(text) ? text.slice(1, -1) : text}: `;
  });
}

export function gameFromScene(scene: Scene): string {
  const literal = asLiteral(writeScene(scene, { brief: true }).trimEnd());
  return `// Your scene from the sandbox. The program that runs it is below.\nconst SCENE = ${literal};\n\n${program}`;
}
