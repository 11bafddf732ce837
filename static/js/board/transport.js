// Play, pause, step, seek and speed, for anything that unfolds in steps.
import { fill, html, prefersStillness } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { figure } from '../common/words.js';

/**
 * @typedef {object} Scene
 * @property {number} steps
 * @property {(moment: number) => void} show
 * @property {number} [pace] steps a second; without it a scene starts slowly and hurries, as suits a long walk
 */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16];
const FIRST_PACE = 12;
const SECONDS_TO_DOUBLE_PACE = 4;
/** A tab in the background gets no frames, and should resume where it was. */
const LONGEST_FRAME_MS = 100;

/** @type {Scene} */
const NO_SCENE = { steps: 0, show() {} };

export class Transport {
  #scene = NO_SCENE;
  #moment = 0;
  #frame = 0;
  #toggle = html('button', {
    class: 'round primary',
    onclick: () => (this.#frame ? this.pause() : this.play()),
  });
  #position = html('input', { type: 'range', min: 0, max: 0, 'aria-label': 'Position' });
  #count = html('span', { class: 'readout' });
  #speed = html(
    'select',
    { 'aria-label': 'Speed' },
    ...SPEEDS.map((value) => html('option', { value, selected: value === 1 }, `${value}×`)),
  );
  #onEnd;

  /**
   * @param {HTMLElement} host
   * @param {() => void} [onEnd] is called when a scene plays to its end
   */
  constructor(host, onEnd) {
    this.#onEnd = onEnd;
    /** @type {(label: string, name: string, by: number) => HTMLElement} */
    const stepper = (label, name, by) =>
      html(
        'button',
        { class: 'round', 'aria-label': label, onclick: () => this.#stopAt(Math.floor(this.#moment) + by) },
        icon(name),
      );
    this.#position.addEventListener('input', () => this.#stopAt(this.#position.valueAsNumber));
    const buttons = [stepper('Step back', 'back', -1), this.#toggle, stepper('Step forward', 'forward', 1)];
    fill(host, ...buttons, this.#position, this.#count, this.#speed);
    this.pause();
  }

  /**
   * Starts a scene; or shows its end, to those who ask for less motion.
   * @param {Scene} scene
   */
  load(scene) {
    this.#scene = scene;
    this.#position.max = `${scene.steps}`;
    this.#stopAt(prefersStillness() ? scene.steps : 0);
    if (!prefersStillness() && scene !== NO_SCENE) this.play();
  }

  unload() {
    this.load(NO_SCENE);
  }

  play() {
    if (this.#moment >= this.#scene.steps) this.#seek(0);
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      const seconds = Math.max(0, Math.min(now - before, LONGEST_FRAME_MS)) / 1000;
      before = now;
      const pace = this.#scene.pace ?? FIRST_PACE + (this.#moment * Math.LN2) / SECONDS_TO_DOUBLE_PACE;
      this.#seek(this.#moment + seconds * pace * Number(this.#speed.value));
      if (this.#moment < this.#scene.steps) {
        this.#frame = requestAnimationFrame(advance);
        return;
      }
      this.pause();
      this.#onEnd?.();
    };
    this.#frame = requestAnimationFrame(advance);
    fill(this.#toggle, icon('pause')).ariaLabel = 'Pause';
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    fill(this.#toggle, icon('play')).ariaLabel = 'Play';
  }

  /** @param {number} moment */
  #stopAt(moment) {
    this.pause();
    this.#seek(moment);
  }

  /** @param {number} moment */
  #seek(moment) {
    this.#moment = Math.max(0, Math.min(moment, this.#scene.steps));
    const step = Math.floor(this.#moment);
    this.#position.value = `${step}`;
    this.#count.textContent = `${figure(step)} / ${figure(this.#scene.steps)}`;
    this.#scene.show(step);
  }
}
