// Solve a photo: the way is drawn on the picture itself, and a tap or the keyboard moves an end.
import { byId, fill, svg } from '../common/dom.js';
import { imageOf, reducedCopy } from '../common/pictures.js';
import { amend } from '../common/recipe.js';
import { Task } from '../common/task.js';
import { chips, saveFile } from '../common/widgets.js';
import { listenToChooser } from './intake.js';
import { Subject } from './subject.js';

/** @typedef {import('../common/api.js').Solution} Solution */

/** A camera's pixels beyond this add nothing to read, and every tap sends the photo again. */
const LONGEST_SIDE = 2400;
const JPEG_QUALITY = 0.92;
/** A drawn maze may have walls one pixel thick, so these are sent as they are. */
const LOSSLESS = ['image/png', 'image/gif', 'image/bmp'];
const [START, FINISH] = ['start_pixel', 'finish_pixel'];
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How many presses of an arrow cross the photo: without Shift, and with it. */
const [STRIDES, SMALL_STEPS] = [50, 400];

/**
 * The picture as it is shown and as it is sent, which have the same pixels.
 * @param {File} file
 */
async function develop(file) {
  const image = await imageOf(file);
  const isKept = LOSSLESS.includes(file.type);
  const pen = reducedCopy(image, isKept ? Infinity : LONGEST_SIDE);
  // What is transparent is paper, in either theme and in a JPEG.
  Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: 'white' });
  const { canvas } = pen;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const jpeg = isKept ? null : await new Promise((done) => canvas.toBlob(done, 'image/jpeg', JPEG_QUALITY));
  return { canvas, file: jpeg ? new File([jpeg], file.name) : file };
}

export class Photo {
  #table = byId('photo-table');
  #way = svg('path', { id: 'photo-way' });
  #marks = Object.fromEntries(
    [START, FINISH].map((end) => [end, svg('path', { id: `photo-${end}`, class: 'end' })]),
  );
  /** Where Enter puts an end. The end itself cannot follow the arrows, since it may not lie on a wall. */
  #cursor = { x: 0, y: 0 };
  #crosshair = svg('path', { id: 'photo-crosshair' });
  #overlay = svg(
    'svg',
    {
      role: 'application',
      tabindex: 0,
      'aria-label': 'The way. The arrows move a crosshair, and Enter moves an end there.',
    },
    this.#way,
    ...Object.values(this.#marks),
    this.#crosshair,
  );
  #mover = chips(
    'A tap moves',
    'radio',
    [
      { value: START, title: 'Move the start' },
      { value: FINISH, title: 'Move the finish' },
    ],
    () => {},
  );
  #work = new Task(this.#table, (problem) => problem && this.#complain(problem));
  /** The photo, with the ends that are marked on it for its recipe. */
  #subject = new Subject({});
  /** The ends before the last tap, to go back to if that tap is refused. */
  #endsBefore = this.#subject.recipe;

  constructor() {
    byId('photo-ends').append(this.#mover.element);
    for (const id of ['camera', 'album']) listenToChooser(id, (file) => this.open(file));
    this.#overlay.addEventListener('click', (event) => this.#tap(event));
    this.#overlay.addEventListener('keydown', (event) => this.#press(event));
    this.#overlay.addEventListener('focus', () => this.#aimAtEnd());
    byId('save-photo').addEventListener('click', () =>
      this.#work.run(
        async (signal) => (await this.#subject.fetch('/solve', { fmt: 'png' }, signal)).blob(),
        (blob) => saveFile(blob, 'solved.png'),
      ),
    );
  }

  /** @param {File} [picture] */
  open(picture) {
    byId('photo', HTMLDialogElement).showModal();
    if (!picture) return;
    this.#work.run(
      () => develop(picture),
      ({ canvas, file }) => {
        this.#overlay.setAttribute('viewBox', `0 0 ${canvas.width} ${canvas.height}`);
        fill(this.#table, canvas, this.#overlay);
        this.#mover.check([START]);
        byId('photo-ends').hidden = false;
        this.#subject = new Subject({}, file);
        this.#drawWay([]);
        this.#solve({});
      },
    );
  }

  get #chosenEnd() {
    return this.#mover.inputs.find(({ checked }) => checked)?.value ?? START;
  }

  /** @param {MouseEvent} event */
  #tap({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#overlay.getScreenCTM()?.inverse());
    const { width, height } = this.#overlay.viewBox.baseVal;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    this.#aim(x, y);
    this.#moveEnd();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { width, height } = this.#overlay.viewBox.baseVal;
      const step = Math.ceil(Math.max(width, height) / (event.shiftKey ? SMALL_STEPS : STRIDES));
      this.#aim(this.#cursor.x + arrow[0] * step, this.#cursor.y + arrow[1] * step);
    } else if (event.key === 'Enter' || event.key === ' ') this.#moveEnd();
    else return;
    event.preventDefault();
  }

  #aimAtEnd() {
    const { width, height } = this.#overlay.viewBox.baseVal;
    const [x, y] = this.#subject.recipe[this.#chosenEnd]?.split(',').map(Number) ?? [width / 2, height / 2];
    this.#aim(x, y);
    if (this.#overlay.matches(':focus-visible'))
      this.#tell('The arrows move the crosshair, finely with Shift. Enter moves the end there.');
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #aim(x, y) {
    const { width, height } = this.#overlay.viewBox.baseVal;
    const within = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.floor(Math.min(Math.max(at, 0), size - 1));
    this.#cursor = { x: within(x, width), y: within(y, height) };
    this.#crosshair.setAttribute('d', `M${this.#cursor.x},0V${height}M0,${this.#cursor.y}H${width}`);
  }

  #moveEnd() {
    this.#solve({ [this.#chosenEnd]: `${this.#cursor.x},${this.#cursor.y}` });
  }

  /** @param {import('../common/recipe.js').Changes} changes */
  #solve(changes) {
    this.#endsBefore = this.#subject.recipe;
    this.#mark(amend(this.#endsBefore, changes));
    this.#tell('Looking for the way…');
    this.#work.run(
      async (signal) =>
        /** @type {Solution} */ (await (await this.#subject.fetch('/solve', {}, signal)).json()),
      ({ solved, pixels = [], warnings = [] }) => {
        this.#drawWay(pixels);
        // Both ends are pinned, so that moving one leaves the other where it is.
        if (solved) this.#mark({ [START]: `${pixels[0]}`, [FINISH]: `${pixels.at(-1)}` });
        const outcome = solved ? 'Here is the way.' : 'No way joins the ends.';
        this.#tell([outcome, 'Tap to move an end.', ...warnings].join(' '));
      },
    );
  }

  /** @param {import('../common/api.js').Problem} problem */
  #complain({ message, param = '' }) {
    const { recipe } = this.#subject;
    const isTapRefused = recipe[param] !== this.#endsBefore[param];
    if (isTapRefused) this.#mark(this.#endsBefore);
    else this.#drawWay([]);
    if (!isTapRefused && recipe[START] && !recipe[FINISH]) this.#mover.check([FINISH]);
    this.#tell(inTaps(message), true);
  }

  /** @param {import('../common/recipe.js').Recipe} ends */
  #mark(ends) {
    this.#subject = new Subject(ends, this.#subject.file);
    for (const [end, mark] of Object.entries(this.#marks))
      mark.setAttribute('d', ends[end] ? `M${ends[end]}h0` : '');
  }

  /** @param {number[][]} pixels */
  #drawWay(pixels) {
    this.#way.setAttribute('d', pixels.length ? `M${pixels.join('L')}` : '');
    byId('save-photo', HTMLButtonElement).disabled = !pixels.length;
  }

  /** @param {string} news */
  #tell(news, isBad = false) {
    fill(byId('photo-news'), news).classList.toggle('error', isBad);
  }
}

/**
 * The API asks for pixels, where a visitor taps.
 * @param {string} detail
 */
function inTaps(detail) {
  return detail
    .replace(/^\w+_pixel \d+,\d+/, 'That')
    .replace(/ from pixel \S+ to pixel \d+,\d+/, '')
    .replace(/Give a pixel .*/, 'Tap in a passage.')
    .replace(/\bGive (?=\w+_pixel)/, 'Tap ')
    .replace(/\bgive (?=\w+_pixel)/, 'tap ')
    .replace(/(start|finish)_pixel/g, 'the $1');
}
