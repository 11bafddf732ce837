// The maze at the top of the gallery, through which a thread finds its way.
import { Board } from '../board/board.js';
import { Layout } from '../board/layout.js';
import { Thread, endMarks } from '../board/pieces.js';
import { byId, fill, prefersStillness } from '../common/dom.js';
import { curlOf, freshSeed, urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { command } from '../common/widgets.js';

const STEP_MS = 28;

const board = new Board(byId('hero-maze'), 'A round maze, with a red thread from the rim to the centre');
const loading = new Task(byId('hero-maze'), reportIn(byId('problem')));

/** @param {Layout} layout */
function unwind(layout) {
  const exits = layout.exitsAlong(layout.geometry.solution ?? []);
  const thread = new Thread('taut');
  const began = performance.now();
  board.show(layout);
  fill(board.pieces, thread.element, ...endMarks(layout));
  (function advance() {
    const count = prefersStillness() ? exits.length : (performance.now() - began) / STEP_MS;
    thread.lay(exits.slice(0, count));
    if (count < exits.length && thread.element.isConnected) requestAnimationFrame(advance);
  })();
}

export function showHero(seed = freshSeed()) {
  const recipe = { shape: 'polar', rings: '12', seed };
  fill(byId('hero-command'), command(curlOf(urlOf('/maze', recipe, { fmt: 'png' }), { output: 'maze.png' })));
  byId('hero-play', HTMLAnchorElement).href = urlOf('/play', recipe);
  loading.run((signal) => Layout.load(recipe, signal, { show: 'solution' }), unwind);
}
