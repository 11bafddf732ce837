import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, PHONE_SCREENS } from '../harness.js';
import { download, outOfSight, server, shows, visit } from '../visit.js';

const DRAWING = 'seed=1&cell=60&wall=8&margin=60';

async function pictureOf(recipe) {
  const reply = await fetch(`${server.origin}/maze?${recipe}&${DRAWING}&fmt=png`);
  return { name: 'maze.png', mimeType: 'image/png', buffer: Buffer.from(await reply.arrayBuffer()) };
}

/** As a camera gives it: a large JPEG that lies on its side, with a note in its EXIF to turn it. */
async function photographed(page, picture) {
  const base64 = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 2500 });
      const pen = canvas.getContext('2d');
      pen.setTransform(0, -1, 1, 0, 0, 2500);
      pen.drawImage(image, 0, 0, 2500, 2000);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    [...picture.buffer],
  );
  const jpeg = Buffer.from(base64, 'base64');
  const turnRight = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(turnRight, 'hex'), jpeg.subarray(2)]);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}

/** A maze's picture on the screen. Its points are those of the maze's geometry, however the photo is scaled. */
async function onScreen(page, recipe) {
  const geometry = await server.json(`/maze?${recipe}&${DRAWING}&fmt=geometry`);
  const { width, height } = await page.$eval('#photo canvas', (one) => ({
    width: one.width,
    height: one.height,
  }));
  const scale = [width / geometry.width, height / geometry.height];
  const way = async () =>
    (await page.getAttribute('#photo-way', 'd'))
      .slice(1)
      .split('L')
      .map((point) => point.split(',').map((value, axis) => value / scale[axis]));
  const tap = async (point) => {
    const { x, y } = await page.$eval(
      '#photo-table svg',
      (overlay, pixel) => new DOMPoint(...pixel).matrixTransform(overlay.getScreenCTM()).toJSON(),
      point.map((value, axis) => value * scale[axis]),
    );
    const reply = page.waitForResponse(/\/solve/);
    await page.touchscreen.tap(x, y);
    await reply;
    await page.locator('#photo-table:not([aria-busy])').waitFor();
  };
  return { ...geometry, way, tap };
}

function assertNear([x, y], [wantedX, wantedY]) {
  assert.ok(Math.hypot(x - wantedX, y - wantedY) < 25, `${x},${y} is not at ${wantedX},${wantedY}`);
}

async function takePhoto(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.tap('#camera')]);
  assert.equal(await chooser.element().getAttribute('capture'), 'environment');
  await chooser.setFiles(file);
}

async function openCamera(t, screen) {
  const page = await visit(t, '/', { device: PHONE, screen, refusals: true });
  await page.getByRole('link', { name: 'Solve a photo' }).tap();
  await page.locator('#camera').waitFor();
  return page;
}

for (const [recipe, screen] of [
  ['w=8&h=6', PHONE_SCREENS[0]],
  ['shape=hex&w=7&h=4', PHONE_SCREENS[3]],
  ['shape=polar&rings=4', PHONE_SCREENS[4]],
]) {
  test(`at ${screen.width}×${screen.height}, a photo of ${recipe} is solved, and taps move its ends`, async (t) => {
    const page = await openCamera(t, screen);
    await takePhoto(page, await photographed(page, await pictureOf(recipe)));
    await shows(page, '#photo-news', /^Here is the way/);
    const { cells, height, way, tap } = await onScreen(page, recipe);
    const finish = (await way()).at(-1);
    await tap(cells[9].center);
    assertNear((await way())[0], cells[9].center);
    assertNear((await way()).at(-1), finish);
    await page.getByLabel('Move the finish').tap();
    await tap(cells[19].center);
    assertNear((await way())[0], cells[9].center);
    assertNear((await way()).at(-1), cells[19].center);

    await tap([10, height - 10]);
    await shows(page, '#photo-news', /^That is outside the maze\. Tap in a passage\.$/);
    assertNear((await way()).at(-1), cells[19].center);
    assert.match(await download(page, '#save-photo'), /^.PNG/);
    for (const other of PHONE_SCREENS) {
      await page.setViewportSize(other);
      assert.deepEqual(
        await outOfSight(page, '#photo :is(button, label, .table, p)'),
        [],
        JSON.stringify(other),
      );
    }
  });
}

test('a maze with no gaps asks for its ends, and takes them from two taps', async (t) => {
  const recipe = 'shape=hex&w=9&openings=false';
  const page = await openCamera(t);
  await takePhoto(page, await pictureOf(recipe));
  await shows(page, '#photo-news', /tap the start and the finish/i);
  const { cells, way, tap } = await onScreen(page, recipe);
  for (const i of [0, 24]) await tap(cells[i].center);
  assertNear((await way())[0], cells[0].center);
  assertNear((await way()).at(-1), cells[24].center);
});

test("a photo's ends are moved by the keyboard", async (t) => {
  const recipe = 'w=8&h=6';
  const page = await visit(t, '/studio?w=4#solve-a-photo');
  await page.locator('#camera').waitFor();
  await page.setInputFiles('#album-file', await pictureOf(recipe));
  await shows(page, '#photo-news', /^Here is the way/);
  const { cells, way } = await onScreen(page, recipe);
  const start = (await way())[0];
  await page.getByLabel('Move the start').press('ArrowRight');
  await page.keyboard.press('Shift+Tab');
  await shows(page, '#photo-news', /crosshair/);
  // The picture is 600 pixels wide, so five presses cross a cell. The finish is in the wall below its own.
  for (let i = 0; i < 10; i++) await page.keyboard.press('ArrowLeft');
  for (let i = 0; i < 12; i++) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await shows(page, '#photo-news', /^Here is the way/);
  assertNear((await way())[0], start);
  assertNear((await way()).at(-1), cells[3 * 8 + 5].center);
});

test('a round maze that is opened as a file is solved as a photo', async (t) => {
  const page = await visit(t, '/studio?w=4', { refusals: true });
  await page.locator('#picture').waitFor();
  await page.setInputFiles('#open-maze-file', await pictureOf('shape=polar&rings=4'));
  await shows(page, '#photo-news', /^Here is the way/);
  await page.setInputFiles('#album-file', {
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('no'),
  });
  await shows(page, '#photo-news', /not a picture/);
});
