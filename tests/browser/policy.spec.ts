import { hashOf } from '../../src/site/publish/hash.ts';
import { expect, test } from '../support/browser.ts';

for (const path of ['/lessons/vectors/', '/sandbox/', '/embed/verlet/throw/', '/404.html']) {
  test(`the policy of ${path} names its inline scripts, and refuses any other`, async ({
    page,
    complaints,
  }) => {
    await page.goto(path);
    const policy = await page
      .locator('head > meta[http-equiv="content-security-policy" i]')
      .getAttribute('content');
    const inline = await page.locator('script:not([src])').allTextContents();
    expect(inline).not.toEqual([]);
    for (const script of inline) expect(policy).toContain(hashOf(script));
    expect(policy.split(';').map((part) => part.replace(/'sha256-\S+'/g, '').trim())).toEqual(
      expect.arrayContaining([
        `default-src 'self'`,
        `script-src 'self' 'wasm-unsafe-eval'`,
        `style-src 'self' 'unsafe-inline'`,
        `img-src 'self' data:`,
        `worker-src 'self' blob:`,
        `object-src 'none'`,
        `base-uri 'none'`,
        `form-action 'self'`,
      ]),
    );

    const ran = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'window.strangerRan = true';
      document.body.append(script);
      return 'strangerRan' in window;
    });
    expect(ran).toBe(false);
    await expect.poll(() => complaints).toEqual([expect.stringContaining('script-src')]);
    complaints.length = 0;
  });
}
