// The Play page.
import { Board } from '../board/board.js';
import { measures, mountChooser } from '../board/chooser.js';
import { Layout } from '../board/layout.js';
import { Address } from '../common/address.js';
import { mazeOf } from '../common/catalog.js';
import { byId, fill } from '../common/dom.js';
import { Task, reportIn } from '../common/task.js';
import { figureList } from '../common/widgets.js';
import { clockTime, counted, figure } from '../common/words.js';
import { Game } from './game.js';
import { Guide } from './guide.js';
import { listenToKeys, listenToPointer, mountPad } from './input.js';
import { GameView } from './view.js';

/** @typedef {{layout: Layout, guide: Guide, best: number | null}} Level */

const CLOCK_TICK_MS = 250;
const NEWS = {
  key: 'You have a key. Find the door of its colour.',
  door: 'The door opens.',
  treasure: 'Treasure!',
};

const stage = byId('stage');
const news = byId('news');
const victory = byId('victory', HTMLDialogElement);
const board = new Board(byId('table'), 'The maze');
const loading = new Task(stage, reportIn(byId('problem')));
const asking = new Task(byId('table'), reportIn(byId('problem')));
const address = new Address(load, { ...measures('square'), keys: '1' });
const showChoices = mountChooser(byId('chooser'), address, [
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
  loading.run(async (signal) => {
    const layout = await Layout.load(mazeOf(recipe), signal);
    const guide = await Guide.load(layout.recipe, signal);
    return {
      layout,
      guide,
      best: await guide.fewestMoves([layout.geometry.start, ...new Game(layout).goals], signal),
    };
  }, begin);
}

/** @param {Level} level */
function begin(level) {
  const game = new Game(level.layout);
  round = { level, game, view: new GameView(board, game), wasHelped: false };
  asking.cancel();
  victory.close();
  stage.dataset.shape = level.layout.geometry.shape;
  const aim = game.goals.length > 1 ? 'Find each key, open its door, and reach the flag.' : 'Reach the flag.';
  news.textContent = game.isWon
    ? 'This maze ends where it starts.'
    : level.best === null
      ? 'This maze has no way through.'
      : aim;
  showScore();
  // Someone who is tabbing through the controls keeps their place.
  if (!document.querySelector('#chooser :focus-visible')) byId('table').focus({ preventScroll: true });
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

/** @param {NonNullable<typeof round>} won */
function celebrate({ game, level, wasHelped }) {
  const extra = game.moves - (level.best ?? 0);
  const verdict = extra > 0 ? `${counted(extra, 'move')} more than the best way` : 'Not one step wasted';
  byId('verdict').textContent = `${verdict}${wasHelped ? ', with a little help' : ''}.`;
  fill(byId('final-score'), ...score());
  news.textContent = 'You reached the flag.';
  victory.showModal();
}

/** @type {import('./input.js').Player} */
const player = {
  game: () => (round?.game.isWon ? undefined : round?.game),
  move(exit) {
    if (!round || !exit) return false;
    const { moved, item } = round.game.move(exit);
    if (item) news.textContent = moved ? NEWS[item.type] : 'Locked. Find the key of this colour.';
    if (!moved) return false;
    if (!item && round.game.cell.exits.some(({ stairs }) => stairs))
      news.textContent = 'Stairs: press Space, or tap where you stand.';
    if (item?.type === 'key') round.view.way.lay([]);
    round.view.update(exit);
    showScore();
    if (round.game.isWon) celebrate(round);
    return true;
  },
};

function showTheWay() {
  const asker = round;
  if (!asker || asker.game.isWon) return;
  const { game, level, view } = asker;
  asking.run(
    (signal) => level.guide.solve(game.cell.at, game.goals[0], signal),
    ({ solved, path }) => {
      const goal = game.goals.length > 1 ? 'the next key' : 'the flag';
      news.textContent = solved
        ? `Follow the dots to ${goal}.`
        : 'There is no way on from here. Start again.';
      view.way.lay(level.layout.exitsAlong(path));
      asker.wasHelped = true;
    },
  );
}

listenToKeys(player);
listenToPointer(board, player);
mountPad(byId('pad'), player);
byId('show-way').addEventListener('click', showTheWay);
for (const id of ['restart', 'again']) byId(id).addEventListener('click', () => round && begin(round.level));
for (const id of ['new', 'next']) byId(id).addEventListener('click', () => address.reseed());
setInterval(() => player.game()?.moves && showScore(), CLOCK_TICK_MS);
address.start();
