import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, PHONE_SCREENS } from '../harness.js';
import { visit } from '../visit.js';

const READY = {
  '/': '#hero-maze .badge',
  '/studio': '#picture',
  '/play': '.token',
  '/watch': '.walls[href]',
  '/arena': '#roster li',
  '/docs': '.operation',
};

for (const [path, ready] of Object.entries(READY)) {
  test(`${path} fits every phone, and names every control`, async (t) => {
    const page = await visit(t, path, { device: PHONE });
    await page.locator(ready).first().waitFor();
    for (const screen of PHONE_SCREENS) {
      await page.setViewportSize(screen);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.width);
    }
    const nameless = await page.$$eval('a, button, select, textarea, input:not([hidden])', (controls) =>
      controls
        .filter(
          (one) => !one.ariaLabel && !one.labels?.length && !(one.matches('a, button') && one.textContent),
        )
        .map((one) => one.outerHTML),
    );
    assert.deepEqual(nameless, []);
  });
}

test('the theme follows the system until it is chosen, and the walls follow the theme', async (t) => {
  const page = await visit(t, '/play');
  const walls = (ink) => page.locator(`.walls[href*="fg=${ink}"]`).waitFor();
  await walls('1c1a27');
  await page.emulateMedia({ colorScheme: 'dark' });
  await walls('f1ebdd');
  await page.getByLabel('Switch between light and dark').click();
  await walls('1c1a27');
  await page.reload();
  await walls('1c1a27');
  await page.evaluate(() => localStorage.clear());
  await page.emulateMedia({ colorScheme: 'light' });
});
