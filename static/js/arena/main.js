// The Arena page.
import { Board } from '../board/board.js';
import { measures, mountChooser } from '../board/chooser.js';
import { Layout } from '../board/layout.js';
import { endMarks } from '../board/pieces.js';
import { Transport } from '../board/transport.js';
import { Address } from '../common/address.js';
import { requestJson } from '../common/api.js';
import { catalog, mazeOf } from '../common/catalog.js';
import { byId, fill } from '../common/dom.js';
import { urlOf } from '../common/recipe.js';
import { Task, reportIn } from '../common/task.js';
import { command } from '../common/widgets.js';
import { counted } from '../common/words.js';
import { mountJoining } from './joining.js';
import { raceScene } from './race.js';
import { Roster } from './roster.js';

const board = new Board(byId('table'), 'The maze');
const loading = new Task(byId('stage'), reportIn(byId('problem')));
const transport = new Transport(byId('transport'));
const roster = new Roster(byId('roster'));
const address = new Address(showCourse, { ...measures('square'), algo: 'kruskal' });
const showChoices = mountChooser(byId('chooser'), address, ['braid', 'weave', 'levels', 'wrap']);

/** @type {Layout | undefined} the maze of the address, once it has come */
let course;

/**
 * Takes the last race off the page.
 * @param {string} news
 */
function lineUp(news) {
  transport.unload();
  byId('replay').hidden = true;
  byId('news').textContent = news;
  board.clear();
  if (!course) return;
  board.show(course);
  fill(board.pieces, ...endMarks(course));
}

/** @param {import('../common/recipe.js').Recipe} recipe */
function showCourse(recipe) {
  showChoices(recipe);
  transport.pause();
  byId('replay').hidden = true;
  course = undefined;
  loading.run(
    (signal) => Layout.load(mazeOf(recipe), signal),
    (layout) => {
      course = layout;
      lineUp('Each solver sees only the room that it stands in. Fewest steps wins.');
    },
    () => lineUp(''),
  );
}

function race() {
  const recipe = mazeOf(address.recipe);
  const solvers = roster.chosen;
  byId('stage').scrollIntoView({ block: 'nearest' });
  byId('problem').textContent = solvers.length ? '' : 'Tick at least one solver.';
  if (!solvers.length) return;
  lineUp(`Racing ${counted(solvers.length, 'solver')}…`);
  loading.run(
    async (signal) => {
      const layout = course ?? (await Layout.load(recipe, signal));
      /** @type {{shortest: number | null, results: import('./race.js').Result[]}} */
      const outcome = await requestJson(urlOf('/race', recipe), {
        signal,
        body: JSON.stringify({ solvers }),
      });
      return { layout, ...outcome };
    },
    ({ layout, shortest, results }) => {
      byId('news').textContent =
        shortest === null
          ? 'This maze has no way through.'
          : `The shortest way is ${counted(shortest, 'step')}.`;
      byId('replay').hidden = false;
      transport.load(raceScene(board, byId('ranking'), layout, results, (name) => roster.colorOf(name)));
    },
    () => lineUp(''),
  );
}

if (catalog.arena) {
  mountJoining(byId('joining'));
  byId('new').addEventListener('click', () => address.reseed());
  address.start();
  await roster.watch();
  byId('race', HTMLButtonElement).disabled = false;
  byId('race').addEventListener('click', race);
} else {
  byId('open').hidden = true;
  byId('closed').hidden = false;
  byId('closed').append(command('mazed --arena on'));
}
