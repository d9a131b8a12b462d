// Add to the sample when you release an address or an anchor; never remove.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser.ts';

test('every released address is built, with its anchors', async ({ request }) => {
  const lost = [];
  const released = JSON.parse(readFileSync('tests/samples/addresses.json', 'utf8'));
  for (const [address, anchors] of Object.entries(released)) {
    const response = await request.get(address);
    const html = await response.text();
    if (!response.ok()) lost.push(address);
    for (const anchor of anchors)
      if (!html.includes(` id="${anchor}"`)) lost.push(`${address}#${anchor}`);
  }
  expect(lost).toEqual([]);
});
