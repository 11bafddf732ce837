// What the gallery shows. Algorithms and shapes come from the catalog, so a new one gets a card by itself.
import { catalog } from '../common/catalog.js';
import { titleOf } from '../common/words.js';

/**
 * @typedef {{title: string, line: string, query: string}} Exhibit
 * @typedef {{id: string, title: string, lead: string, exhibits: Exhibit[]}} Room
 */

/** Walls, ground and solution. They are part of each recipe, so the studio opens on the very same picture. */
const INKS = {
  night: 'fg=f4ecd9&bg=1f2347&path_color=ff7a59',
  coral: 'fg=fff6ea&bg=d9482b&path_color=1f2347',
  gold: 'fg=2b2110&bg=f2bd45&path_color=c22d12',
  pine: 'fg=dff0dc&bg=17493f&path_color=f2bd45',
  blush: 'fg=7a1c2e&bg=f8d3c8&path_color=1f2347',
  sky: 'fg=14305c&bg=c5ddf0&path_color=d9482b',
  plum: 'fg=f8dcef&bg=532a5c&path_color=f2bd45',
  cream: 'fg=1c1a27&bg=fffaf0&path_color=d9482b',
};

/** @type {Record<string, string>} */
const SHAPE_RECIPES = {
  square: `w=12&wall=3&${INKS.night}`,
  hex: `w=13&h=11&${INKS.gold}`,
  triangle: `w=19&h=12&${INKS.coral}`,
  upsilon: `w=11&${INKS.sky}`,
  polar: `rings=8&wall=3&${INKS.pine}`,
  cube: `w=4&wall=3&${INKS.blush}`,
  voronoi: `w=12&style=inset&${INKS.coral}`,
  penrose: `w=14&${INKS.night}`,
  cairo: `w=12&${INKS.sky}`,
  rhombille: `w=12&${INKS.gold}`,
  'snub-square': `w=13&${INKS.pine}`,
};

/** @type {(title: string, line: string, query: string, inks: keyof INKS) => Exhibit} */
const exhibit = (title, line, query, inks) => ({ title, line, query: `${query}&${INKS[inks]}` });

/** @type {Room[]} */
export const ROOMS = [
  {
    id: 'shapes',
    title: 'Shapes',
    lead: 'Every algorithm runs on every one of them.',
    exhibits: catalog.shapes.map(({ name, summary }) => ({
      title: titleOf(name),
      line: summary,
      query: `shape=${name}&${SHAPE_RECIPES[name] ?? INKS.cream}`,
    })),
  },
  {
    id: 'algorithms',
    title: 'Algorithms',
    lead: 'Each has its own handwriting. Colour shows the distance from the middle, which brings out the grain.',
    exhibits: catalog.algorithms.map(({ name, summary }) => ({
      title: titleOf(name),
      line: summary,
      query: `algo=${name}&w=21&start=10,10&show=distances&openings=false&margin=1&fg=1c1a27`,
    })),
  },
  {
    id: 'masks',
    title: 'Masks',
    lead: 'Cut a maze to an outline, a word, a picture, or whatever you paint.',
    exhibits: [
      exhibit(
        'Outline',
        'A heart, a circle, a diamond and more, by name.',
        'mask=heart&w=23&h=21&wall=4',
        'blush',
      ),
      exhibit(
        'Lettering',
        'Words made of maze, or cut out of one.',
        'text=HI&invert=true&w=39&h=27&wall=5&margin=0',
        'night',
      ),
      exhibit(
        'On any shape',
        'A hexagon made of hexagons.',
        'shape=hex&mask=hexagon&w=19&h=15&wall=3',
        'gold',
      ),
      exhibit(
        'Painted',
        'Draw your own in the studio. The link keeps it.',
        'mask=xxx.....xxx/xx.......xx/x.........x/..xx...xx../..xx...xx../.........../.........../...xxxxx.../.........../.........../.x..x.x..x.&w=22&wall=4',
        'plum',
      ),
    ],
  },
  {
    id: 'pictures',
    title: 'Hidden pictures and labyrinths',
    lead: 'The way through is the point.',
    exhibits: [
      exhibit(
        'Picture solution',
        'The only way through draws a heart.',
        'route=heart&w=30&h=30&wall=4&show=solution',
        'cream',
      ),
      exhibit(
        'Secret word',
        'A plain maze, until it is solved.',
        'route=text&text=HI&connect=true&w=38&h=30&wall=4',
        'sky',
      ),
      exhibit(
        'Labyrinth',
        'One path through every cell, with no choice to make.',
        'unicursal=true&w=14&h=14&wall=4',
        'pine',
      ),
      exhibit(
        'A name',
        'Its letters are joined into one puzzle.',
        'text=ADA&invert=true&connect=true&w=40&h=26&wall=4&hole_color=f2bd45',
        'gold',
      ),
    ],
  },
  {
    id: 'dungeons',
    title: 'Dungeons and caves',
    lead: 'Levels for games, with rooms, monsters and loot.',
    exhibits: [
      exhibit(
        'Dungeon',
        'Rooms and halls, with a locked door and places for monsters.',
        'rooms=6&room_size=3..5&w=21&cull=all&keys=1&spawns=5&show=items&wall=4&hole_color=c5ddf0',
        'sky',
      ),
      exhibit(
        'Rooms in a maze',
        'The algorithm carves what the rooms leave.',
        'rooms=5&room_size=3..5&w=19&wall=3',
        'cream',
      ),
      exhibit(
        'Cave',
        'An outline drawn from the seed, with its walls worn away.',
        'mask=cave&erode=0.8&w=30&wall=4',
        'coral',
      ),
      exhibit(
        'Symmetry',
        'Mirrored both ways, round a room in the middle.',
        'symmetry=both&center=4&w=18&wall=4',
        'gold',
      ),
    ],
  },
  {
    id: 'dimensions',
    title: 'Over, under and round',
    lead: 'Passages that leave the plane.',
    exhibits: [
      exhibit('Weave', 'Passages cross on bridges and through tunnels.', 'weave=0.8&w=11&cell=28', 'coral'),
      exhibit(
        'Dense weave',
        'Kruskal lays the crossings first, and many more.',
        'algo=kruskal&weave=1&w=13&cell=28&style=bore',
        'sky',
      ),
      exhibit('Levels', 'Floors side by side, joined by stairs.', 'levels=2&w=6&h=12', 'cream'),
      exhibit('Wrap', 'Leave by one edge and come back by the other.', 'wrap=both&w=12&wall=3', 'pine'),
      exhibit(
        'Möbius strip',
        'The east edge meets the west upside down.',
        'wrap=mobius&w=12&h=9&ends=longest&wall=3',
        'plum',
      ),
      exhibit(
        'Klein bottle',
        'A Möbius strip whose north meets its south.',
        'wrap=klein&w=11&ends=longest&wall=3',
        'gold',
      ),
    ],
  },
  {
    id: 'changes',
    title: 'Loops and rules',
    lead: 'Change a maze once it is carved.',
    exhibits: [
      exhibit('Braid', 'No dead ends at all: each is opened into a loop.', 'braid=1&w=13&style=bore', 'gold'),
      exhibit(
        'Cull',
        'Dead ends are filled in, leaving sparse caves.',
        'algo=prim&cull=1,1,0.6&w=18&style=bore',
        'night',
      ),
      exhibit(
        'Open halls',
        'Division stops early and leaves open halls.',
        'algo=division&room_size=5&room_rate=0.6&w=20&wall=4',
        'blush',
      ),
      exhibit(
        'Keys and doors',
        'Each door bars the only way, and its key lies before it.',
        'keys=3&treasures=2&w=9&show=items',
        'cream',
      ),
      exhibit(
        'One-way',
        'Some passages can be taken in one direction only.',
        'oneway=0.4&braid=0.6&w=9',
        'sky',
      ),
      exhibit(
        'All roads lead home',
        'Every arrow points toward one cell.',
        'directed=to-root&shape=polar&rings=5&cell=28',
        'plum',
      ),
      exhibit(
        'Two passes',
        'One-way trees laid together, so every cell reaches every other.',
        'directed=two-pass&w=9',
        'pine',
      ),
      exhibit(
        'For plotters',
        'Each passage is one stroke of the pen.',
        'style=centerline&shape=hex&w=15&h=13&wall=4',
        'coral',
      ),
    ],
  },
];
