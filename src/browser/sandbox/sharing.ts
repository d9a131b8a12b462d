import { WIDE } from '../../kit/render/layout.ts';
import { escapeHtml } from '../../kit/text/markup.ts';
import { writeScenePermalink } from '../../sandbox/scene-permalink.ts';
import type { FullScene } from '../../physics/scene/types.ts';

export const SANDBOX_PATH = `${import.meta.env.BASE_URL}sandbox/`;

/** The address at which the workshop opens a scene as the start of a game. */
export async function workshopLink(scene: FullScene): Promise<string> {
  return `${import.meta.env.BASE_URL}make/#scene=${await writeScenePermalink(scene, 0)}`;
}

/** A link to a scene, paused at a step, and the code that embeds the same. */
export async function shareScene(
  scene: FullScene,
  step: number,
): Promise<{ link: string; embed: string }> {
  const fragment = `#scene/${await writeScenePermalink(scene, step)}`;
  const source = `${location.origin}${import.meta.env.BASE_URL}embed/sandbox/${fragment}`;
  const title = escapeHtml(scene.title || 'A scene from Carom’s sandbox');
  return {
    link: location.origin + SANDBOX_PATH + fragment,
    embed: `<iframe src="${escapeHtml(source)}" title="${title}" width="${WIDE}" height="640" style="max-width:100%;max-height:100vh;border:0" loading="lazy"></iframe>`,
  };
}
