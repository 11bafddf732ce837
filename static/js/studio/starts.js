// The studio's starting points: a whole design for each of the commonest jobs.
import { html } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { recipeOf } from '../common/recipe.js';

/**
 * @typedef {import('../common/recipe.js').Recipe} Recipe
 * @typedef {{title: string, picture: string, recipe: Recipe, sections?: Recipe[]}} Start with sections, a book
 */

/** @type {Start[]} */
const STARTS = [
  {
    title: 'Worksheet',
    picture: 'sheet',
    recipe: recipeOf(
      'w=14&h=18&title=Find the way&note=Name: ____________&start_label=Start&finish_label=Finish&footer=none&fmt=pdf',
    ),
  },
  {
    title: 'Book',
    picture: 'book',
    recipe: recipeOf('w=18&h=24'),
    sections: [
      { title: 'Warming up', count: '4', w: '9..14', h: '6..9', per_page: '2' },
      { title: 'Round and round', count: '4', shape: 'polar', rings: '6..12' },
      { title: 'The long way', count: '4', difficulty: '50..95' },
    ],
  },
  {
    title: 'Game level',
    picture: 'key',
    recipe: recipeOf(
      'w=32&h=22&rooms=8&room_size=3..6&cull=all&keys=1&treasures=3&spawns=6&show=items,ends&fmt=tmj&autotile=true',
    ),
  },
  {
    title: 'Cut file',
    picture: 'cut',
    recipe: recipeOf('w=12&h=12&cell=10mm&wall=3mm&style=outline&fmt=dxf'),
  },
];

/** @param {(start: Start) => void} pick */
export function startingPoints(pick) {
  return STARTS.map((start) =>
    html('button', { onclick: () => pick(start) }, icon(start.picture), start.title),
  );
}
