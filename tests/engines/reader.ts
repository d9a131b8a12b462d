// What a reader does, built on the few things that every engine's driver can do.

/** Runs in the page. Waits until an element whose text matches that pattern shows, and gives its middle. */
async function locate(selector, text, scroll) {
  for (const end = Date.now() + 60_000; Date.now() < end;) {
    const element = [...document.querySelectorAll(selector)].find(
      (each) => each.textContent.match(text) && each.checkVisibility() && !each.disabled,
    );
    if (element) {
      if (scroll) element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }
    await new Promise(requestAnimationFrame);
  }
  const found = document.querySelector(selector)?.textContent;
  throw new Error(`${selector} never showed "${text}". It has: ${found}`);
}

export function readerOf(page) {
  const find = (selector, text = '') => page.evaluate(locate, selector, text, true);
  return {
    find,
    shows: (selector, text = '') => page.evaluate(locate, selector, text, false),
    async press(selector, text = '') {
      const middle = await find(selector, text);
      await page.drag(middle, middle);
    },
  };
}
