// A client for mazed, over the types that openapi-typescript writes. Copy `connect` and `makeMaze`; the rest shows them in use.
import createClient from 'openapi-fetch';
import type { components, operations, paths } from './mazed.js';

export function connect(baseUrl: string) {
  return createClient<paths, 'application/json' | 'application/problem+json'>({
    baseUrl,
    // openapi-fetch does not read the document's `explode`, and would send [0, 0] as start=0&start=0.
    querySerializer: { array: { style: 'form', explode: false } },
  });
}

type Client = ReturnType<typeof connect>;
type Recipe = Omit<NonNullable<operations['makeMaze']['parameters']['query']>, 'fmt'>;
type Document = components['schemas']['Document'];

// Each JSON format has a field that no other has.
const ownField = { json: 'grid', forest: 'edges', rooms: 'rooms', tiles: 'tiles', tmj: 'layers', geometry: 'cells', walls: 'walls' } as const;
type Format = keyof typeof ownField;
type DocumentIn<F extends Format> = Extract<Document, Record<(typeof ownField)[F], unknown>>;

const isIn = <F extends Format>(fmt: F, document: Document): document is DocumentIn<F> => ownField[fmt] in document;

// The result has the type of that format alone.
export async function makeMaze<F extends Format>(mazed: Client, fmt: F, recipe: Recipe): Promise<DocumentIn<F>> {
  const { data, error } = await mazed.GET('/maze', { params: { query: { ...recipe, fmt } } });
  if (!data) throw new Error(error?.detail);
  if (!isIn(fmt, data)) throw new Error(`The reply is not in the format ${fmt}.`);
  return data;
}

export async function movesThroughDailyLevel(mazed: Client, day: string): Promise<components['schemas']['Direction'][]> {
  const level = await makeMaze(mazed, 'json', { algo: 'eller', w: 25, seed: day, start: [3, 3] });
  const { data, error } = await mazed.POST('/solve', { params: { query: { solver: 'astar' } }, body: level });
  if (!data || !('moves' in data)) throw new Error(error?.detail);
  return data.moves;
}

export async function rowsOfTiles(mazed: Client, h: number): Promise<number> {
  return (await makeMaze(mazed, 'tiles', { w: 4, h })).tiles.length;
}

export async function picture(mazed: Client, recipe: Recipe): Promise<Blob | undefined> {
  return (await mazed.GET('/maze', { params: { query: { ...recipe, fmt: 'png' } }, parseAs: 'blob' })).data;
}

export const fromParameters = (mazed: Client) => mazed.POST('/maze', { body: { w: 9, seed: 42, show: ['solution'] } });

export async function algorithms(mazed: Client): Promise<string[] | undefined> {
  return (await mazed.GET('/catalog')).data?.algorithms.map(({ name }) => name);
}

export async function mistakes(mazed: Client) {
  // @ts-expect-error: there is no such algorithm.
  await makeMaze(mazed, 'json', { algo: 'elller' });
  // @ts-expect-error: tiles have no grid.
  (await makeMaze(mazed, 'tiles', {})).grid;
  // @ts-expect-error: a chunk needs a seed.
  await mazed.GET('/chunk', { params: { query: { cx: 1 } } });
}
