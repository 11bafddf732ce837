// The Watch page, in two acts: a maze is carved, and then it is solved.
import { Board } from '../board/board.js';
import { measures, mountChooser } from '../board/chooser.js';
import { Layout } from '../board/layout.js';
import { Transport } from '../board/transport.js';
import { Address } from '../common/address.js';
import { requestJson } from '../common/api.js';
import { mazeOf, parameter, valueOf } from '../common/catalog.js';
import { byId } from '../common/dom.js';
import { fieldFor } from '../common/field.js';
import { amend, urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { chips } from '../common/widgets.js';
import { counted, titleOf } from '../common/words.js';
import { carvingScene } from './carving.js';
import { solvingScene } from './solving.js';

/** @typedef {import('../common/recipe.js').Recipe} Recipe */

/** Nobody watches a longer walk. */
const MOST_STEPS = 50_000;
const ACTS = [
  { value: 'carve', title: 'Carving' },
  { value: 'solve', title: 'Solving' },
];

const board = new Board(byId('table'), 'The maze');
const loading = new Task(byId('stage'), reportIn(byId('problem')));
const transport = new Transport(byId('transport'), () => act === 'carve' && perform('solve'));
const address = new Address(load, { ...measures('square'), solver: 'tremaux' });
const showChoices = mountChooser(byId('chooser'), address, ['rooms', 'braid', 'weave', 'levels', 'wrap']);
const solver = fieldFor(parameter('solver'), (changes) => address.change(changes));
const acts = chips('Act', 'radio', ACTS, perform);
let act = 'carve';
let mazeShown = '';

/** @param {Recipe} recipe */
function load(recipe) {
  showChoices(recipe);
  solver.show(recipe);
  const maze = urlOf('', mazeOf(recipe));
  perform(maze === mazeShown ? 'solve' : 'carve');
  mazeShown = maze;
}

/** @param {string} next */
function perform(next) {
  act = next;
  acts.check([act]);
  transport.pause();
  (act === 'carve' ? carve : solve)(address.recipe);
}

function clear() {
  transport.unload();
  board.clear();
  byId('news').textContent = '';
  mazeShown = '';
}

/** @param {Recipe} recipe */
function carve(recipe) {
  const maze = mazeOf(recipe);
  loading.run(
    async (signal) => {
      const layout = await Layout.load(maze, signal, { trace: 'true' });
      // The trace goes through cells that culling then takes away.
      const whole = maze.cull ? await Layout.load(amend(maze, { cull: '' }), signal) : layout;
      return { layout, whole };
    },
    ({ layout, whole }) => {
      const verb = layout.geometry.trace?.from === 'open' ? 'walls in' : 'carves';
      byId('news').textContent =
        `${titleOf(valueOf(recipe, 'algo'))} ${verb} ${counted(whole.geometry.cells.length, 'cell')}.`;
      transport.load(carvingScene(board, layout, whole));
    },
    clear,
  );
}

/** @param {import('../common/api.js').Solution} solution */
function outcomeOf({ walk, solved, length, stopped }) {
  const walked = walk ? `walks ${counted(walk.length - 1, 'step')} and ` : '';
  if (solved) return `${walked}finds a path of ${counted(length ?? 0, 'move')}.`;
  return walked + (stopped ? `gives up. ${stopped}` : 'finds no way through.');
}

/** @param {Recipe} recipe */
function solve(recipe) {
  const name = valueOf(recipe, 'solver');
  const walks = parameter('max_steps').when.solver.includes(name);
  const query = amend(mazeOf(recipe), {
    solver: name,
    hand: recipe.hand,
    show: walks ? '' : 'searched',
    max_steps: walks ? Math.min(Number(valueOf(recipe, 'max_steps')), MOST_STEPS) : '',
  });
  loading.run(
    async (signal) => {
      const layout = await Layout.load(mazeOf(recipe), signal);
      /** @type {import('../common/api.js').Solution} */
      const solution = await requestJson(urlOf('/solve', query), { signal });
      return { layout, solution };
    },
    ({ layout, solution }) => {
      byId('news').textContent = `${titleOf(name)} ${outcomeOf(solution)}`;
      transport.load(solvingScene(board, layout, name, solution));
    },
    clear,
  );
}

byId('acts').append(acts.element);
byId('chooser').firstElementChild?.after(solver.element);
byId('new').addEventListener('click', () => address.reseed());
address.start();
