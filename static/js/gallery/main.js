// The Gallery page.
import { catalog } from '../common/catalog.js';
import { byId, fill, html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { amend, listOf, recipeOf, urlOf } from '../common/recipe.js';
import { figureList } from '../common/widgets.js';
import { ROOMS } from './exhibits.js';
import { showHero } from './hero.js';

const SEED = 'ariadne';

/** @param {import('./exhibits.js').Exhibit} exhibit */
function card({ title, line, query }) {
  const recipe = amend(recipeOf(query), { seed: SEED });
  const picture = html('img', { loading: 'lazy', src: urlOf('/maze', recipe, { fmt: 'svg' }), alt: '' });
  const plate = html('div', { class: recipe.bg ? 'plate' : 'plate full' }, picture);
  if (recipe.bg) plate.style.background = `#${recipe.bg}`;
  const link = html(
    'a',
    { class: 'card', href: urlOf('/studio', recipe) },
    plate,
    html('h3', {}, title),
    html('p', {}, line),
  );

  // The solved picture is fetched when it is first wanted, and fades in over the other.
  const show = [...listOf(recipe.show), recipe.route ? 'route' : 'solution'].join();
  const addAnswer = () =>
    picture.nextSibling ||
    plate.append(
      html('img', { class: 'answer', src: urlOf('/maze', recipe, { fmt: 'svg', show }), alt: '' }),
    );
  for (const event of ['pointerenter', 'focus']) link.addEventListener(event, addAnswer);

  // A finger cannot point without opening the card.
  const reveal = html(
    'button',
    { class: 'round reveal', 'aria-label': `Solve ${title}`, 'aria-pressed': 'false' },
    icon('route'),
  );
  reveal.addEventListener('click', () => {
    addAnswer();
    reveal.ariaPressed = `${reveal.ariaPressed === 'false'}`;
  });
  return html('div', { class: 'exhibit' }, link, reveal);
}

function invitation() {
  const plate = html('div', { class: 'plate invitation' }, icon('play'));
  const line = 'See each of them at work, one wall at a time.';
  return html(
    'a',
    { class: 'card', href: '/watch' },
    plate,
    html('h3', {}, 'Watch them carve'),
    html('p', {}, line),
  );
}

/** @param {import('./exhibits.js').Room} room */
function section({ id, title, lead, exhibits }) {
  return html(
    'section',
    { id, class: 'room' },
    html('header', {}, html('h2', {}, title), html('p', {}, lead)),
    html('div', { class: 'cards' }, ...exhibits.map(card), id === 'algorithms' && invitation()),
  );
}

showHero(SEED);

const { algorithms, shapes, solvers, formats } = catalog;
const tally = Object.entries({ algorithms, shapes, solvers, formats }).map(([name, list]) => [
  name,
  `${list.length}`,
]);
fill(byId('tally'), ...figureList(Object.fromEntries(tally)));
fill(byId('rooms'), ...ROOMS.map(section));
byId('version').textContent = `mazed ${catalog.version}`;
byId('another').addEventListener('click', () => showHero());
