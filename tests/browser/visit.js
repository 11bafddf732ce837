// Opens pages for the tests. A test fails if its page logs an error or asks another host for anything.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after } from 'node:test';
import { DESKTOP, launchBrowser, startServer } from './harness.js';

const browser = await launchBrowser();
export const server = await startServer();
// A tab for each device is used again and again, since starting one costs more than most tests.
const tabs = new Map();

after(async () => {
  await browser.close();
  await server.stop();
});

/** `refusals` allows the line that Chromium logs for a 4xx reply. */
export async function visit(
  test,
  path,
  { device = DESKTOP, origin = server.origin, refusals = false, screen = device.viewport } = {},
) {
  if (!tabs.has(device)) tabs.set(device, await browser.newPage({ reducedMotion: 'reduce', ...device }));
  const page = tabs.get(device);
  const faults = [];
  const listeners = Object.entries({
    pageerror: (error) => faults.push(error.stack),
    request: (request) => new URL(request.url()).origin === origin || faults.push(request.url()),
    console(message) {
      const isExcused = refusals && /status of 4\d\d/.test(message.text());
      if (message.type() === 'error' && !isExcused)
        faults.push(`${message.text()} ${message.location().url}`);
    },
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  test.after(() => {
    for (const [event, listener] of listeners) page.off(event, listener);
    assert.deepEqual(faults, []);
  });
  await page.setViewportSize(screen);
  await page.goto(origin + path);
  return page;
}

/** Waits until an element's text is the given one, or matches the given pattern. */
export function shows(page, selector, text) {
  const hasText = text instanceof RegExp ? text : new RegExp(`^${`${text}`.replace(/[^\w\s]/g, '\\$&')}$`);
  return page.locator(selector).filter({ hasText }).first().waitFor();
}

/** The selector of the value under a label, in a list of figures. */
export function figure(list, label) {
  return `${list} dt:text-is("${label}") + dd`;
}

export function query(page) {
  return Object.fromEntries(new URL(page.url()).searchParams);
}

/** Those of some elements that are shown, but are not wholly on the screen and in front. */
export function outOfSight(page, selector) {
  return page.$$eval(selector, (elements) => {
    const isInSight = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return (
        isOnScreen && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
      );
    };
    return elements
      .filter((element) => element.checkVisibility() && !isInSight(element))
      .map((element) => element.cloneNode().outerHTML);
  });
}

/** Holds back the replies to matching requests until the function that it gives is called. */
export async function holdBack(test, page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  test.after(() => page.unrouteAll({ behavior: 'ignoreErrors' }));
  return release;
}

/** Presses a button, and gives what it downloads. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await file.path(), 'latin1');
}

/** Opens every fold of the studio's controls. */
export function unfold(page) {
  return page.$$eval('#panel details', (folds) => folds.forEach((fold) => (fold.open = true)));
}

/** Drags a file over the page, and lets go over an element. */
export async function drop(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(bytes)] },
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.locator('#drop-zones').waitFor();
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}
