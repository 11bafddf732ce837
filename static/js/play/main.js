// The Play page.
import { Board } from '../board/board.js';
import { endsFor, measures, mountChooser } from '../board/chooser.js';
import { Layout } from '../board/layout.js';
import { Address } from '../common/address.js';
import { mazeOf } from '../common/catalog.js';
import { byId, fill } from '../common/dom.js';
import { Task, reportIn } from '../common/task.js';
import { figureList } from '../common/widgets.js';
import { clockTime, figure } from '../common/words.js';
import { Floors } from './floors.js';
import { Game } from './game.js';
import { bestWay } from './guide.js';
import { hasTabbedTo, listenToKeys, listenToPointer, mountPad } from './input.js';
import { celebrate, stopCelebrating } from './victory.js';
import { GameView } from './view.js';

/** @typedef {{layout: Layout, best: number | null}} Level */

const CLOCK_TICK_MS = 250;
/** @type {Record<string, string>} */
const NEWS = {
  key: 'You have a key. Find the door of its colour.',
  door: 'The door opens.',
  treasure: 'Treasure!',
  locked: 'Locked. Find the key of this colour.',
  stairs: matchMedia('(pointer: coarse)').matches
    ? 'Stairs: tap where you stand to take them.'
    : 'Stairs: press Space, or click where you stand.',
  trapped: 'Trapped! No way leads from here to the flag.',
  won: 'You reached the flag.',
};

const stage = byId('stage');
const news = byId('news');
const table = byId('table');
const board = new Board(table, 'The maze');
const floors = new Floors(board, move);
const loading = new Task(stage, reportIn(byId('problem')));
const asking = new Task(table, reportIn(byId('problem')));
const address = new Address(load, { ...measures('square'), keys: '1' });
const showChoices = mountChooser(byId('chooser'), address, [
  'rooms',
  'keys',
  'treasures',
  'braid',
  'weave',
  'levels',
  'wrap',
]);

/** @type {{level: Level, game: Game, view: GameView, wasHelped: boolean} | undefined} */
let round;

/** @param {import('../common/recipe.js').Recipe} recipe */
function load(recipe) {
  showChoices(recipe);
  loading.run((signal) => loadLevel(mazeOf(recipe), signal), begin, clear);
}

/**
 * @param {import('../common/recipe.js').Recipe} recipe
 * @param {AbortSignal} signal
 * @returns {Promise<Level>}
 */
async function loadLevel(recipe, signal) {
  const layout = await Layout.load(recipe, signal);
  return { layout, best: (await bestWay(new Game(layout), signal)).length };
}

function clear() {
  round = undefined;
  asking.cancel();
  stopCelebrating();
  board.clear();
  showState('');
}

/** @param {Level} level */
function begin(level) {
  clear();
  const game = new Game(level.layout);
  round = { level, game, view: new GameView(board, game), wasHelped: false };
  stage.classList.toggle('squares', level.layout.hasSquareCells);
  const hasKeys = level.layout.geometry.items.some(({ type }) => type === 'key');
  const aim = hasKeys ? 'Find each key, open its door, and reach the flag.' : 'Reach the flag.';
  showState(
    game.isWon
      ? 'This maze ends where it starts.'
      : level.best === null
        ? 'This maze has no way through.'
        : aim,
  );
  if (!hasTabbedTo('#chooser *')) table.focus({ preventScroll: true });
}

/** @param {string} [tidings] without them, the last news stays */
function showState(tidings) {
  const isTrapped = Boolean(round?.game.isTrapped);
  if (tidings !== undefined) news.textContent = tidings;
  news.classList.toggle('urgent', isTrapped);
  byId('show-way').hidden = isTrapped;
  byId('escape').hidden = !isTrapped;
  floors.follow(round?.game);
  showScore();
}

function score() {
  if (!round) return [];
  const { game, level } = round;
  /** @type {Record<string, string>} */
  const figures = {
    Time: clockTime(game.elapsed),
    Moves: figure(game.moves),
    Best: level.best === null ? '—' : figure(level.best),
  };
  for (const [label, type] of Object.entries({ Keys: 'key', Treasure: 'treasure' })) {
    const all = level.layout.geometry.items.filter((item) => item.type === type);
    if (all.length) figures[label] = `${all.filter((item) => game.taken.has(item)).length}/${all.length}`;
  }
  return figureList(figures);
}

function showScore() {
  fill(byId('score'), ...score());
}

/**
 * @param {Game} game just after a move
 * @param {import('../board/layout.js').Item} [item] that the move took
 */
function newsOf({ isWon, isTrapped, cell }, item) {
  if (isWon) return NEWS.won;
  if (isTrapped) return NEWS.trapped;
  if (item) return NEWS[item.type];
  if (cell.exits.some(({ stairs }) => stairs)) return NEWS.stairs;
  return news.textContent === NEWS.stairs ? '' : undefined;
}

/** @type {import('./input.js').Player['move']} */
function move(exit) {
  if (!round || !exit) return false;
  const { game, level, view, wasHelped } = round;
  const { moved, item } = game.move(exit);
  if (!moved) {
    showState(NEWS.locked);
    return false;
  }
  if (item?.type === 'key') view.way.lay([]);
  view.update(exit);
  showState(newsOf(game, item));
  if (game.isWon) celebrate(game.moves - (level.best ?? 0), wasHelped, score());
  return true;
}

function escapeTrap() {
  if (!round) return;
  round.game.escape();
  round.wasHelped = true;
  round.view.update();
  showState('From here you can still reach the flag. Mind the arrows.');
}

function showTheWay() {
  const asker = round;
  if (!asker || asker.game.isWon) return;
  const { game, level, view } = asker;
  asking.run(
    (signal) => bestWay(game, signal),
    ({ solved, path }) => {
      // Beyond a key the way may double back, and its dots could not be followed.
      const toKey = path.findIndex((at) => game.itemAt(at)?.type === 'key');
      const goal = toKey < 0 ? 'the flag' : 'the next key';
      news.textContent = solved
        ? `Follow the dots to ${goal}.`
        : 'There is no way on from here. Start again.';
      view.way.lay(level.layout.exitsAlong(toKey < 0 ? path : path.slice(0, toKey + 1)));
      asker.wasHelped = true;
    },
  );
}

/** @type {import('./input.js').Player} */
const player = {
  game: () => (round?.game.isWon ? undefined : round?.game),
  move,
  comeBack: () => floors.comeBack(),
};

listenToKeys(table, player);
listenToPointer(board, player);
mountPad(byId('pad'), player);
for (const [id, help] of Object.entries({ 'show-way': showTheWay, escape: escapeTrap })) {
  byId(id).addEventListener('click', () => {
    help();
    table.focus({ preventScroll: true });
  });
}
for (const id of ['restart', 'again']) byId(id).addEventListener('click', () => round && begin(round.level));
for (const id of ['new', 'next'])
  byId(id).addEventListener('click', () => address.reseed(endsFor(address.recipe)));
setInterval(() => player.game()?.moves && showScore(), CLOCK_TICK_MS);
address.start();
