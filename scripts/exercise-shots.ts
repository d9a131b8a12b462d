import type { Page } from '@playwright/test';

/** Opens each exercise on the page and gives it a wrong answer, so that its feedback shows. */
export async function shootExercises(page: Page, only?: string[]): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  for (const exercise of await page.locator('[data-exercise]').all()) {
    const [id, kind] = await exercise.evaluate(({ dataset }: HTMLElement) => [
      dataset.exercise ?? '',
      dataset.kind,
    ]);
    if (only && !only.includes(id.split('/')[1])) continue;
    const press = (name: string): Promise<void> =>
      exercise.getByRole('button', { name, exact: true }).dispatchEvent('click');
    const figureIsLive = (): Promise<void> =>
      exercise.locator('figure[data-ready]').waitFor({ timeout: 15_000 });
    await exercise.evaluate((element) => element.scrollIntoView());
    await press('Try it');
    if (kind === 'number') await exercise.getByRole('textbox').fill('12345');
    else await (kind === 'code' ? exercise.locator('.cm-editor').waitFor() : figureIsLive());
    await press(kind === 'code' ? 'Run' : 'Check');
    await exercise.locator('.verdict').first().waitFor();
    // A starter that returns nothing usable leaves its figure blank.
    if (kind !== 'number')
      await exercise
        .locator('figure[data-ready], figure + div .verdict')
        .first()
        .waitFor({ timeout: 15_000 });
    shots.push(await exercise.screenshot({ animations: 'disabled' }));
  }
  return shots;
}
