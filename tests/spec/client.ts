// What a user of a generated client would write. It is type-checked, and never run.
import createClient from 'openapi-fetch';
import type { components, paths } from 'mazed';

const mazed = createClient<paths>({ baseUrl: '/' });

export async function movesThroughDailyLevel(day: string): Promise<components['schemas']['Direction'][]> {
  const made = await mazed.GET('/maze', { params: { query: { algo: 'eller', w: 25, seed: day, start: [0, 0] } } });
  if (made.error) throw new Error(`${made.error.param}: ${made.error.detail}`);
  if (typeof made.data !== 'object') return [];
  const { data } = await mazed.POST('/solve', { params: { query: { solver: 'astar' } }, body: made.data });
  return typeof data === 'object' && 'moves' in data ? data.moves : [];
}

export const fromParameters = () => mazed.POST('/maze', { body: { w: 9, seed: 42, show: ['solution'] } });

export async function algorithms(): Promise<string[] | undefined> {
  return (await mazed.GET('/catalog')).data?.algorithms.map(({ name }) => name);
}

export function mistakes() {
  // @ts-expect-error: there is no such algorithm.
  mazed.GET('/maze', { params: { query: { algo: 'elller' } } });
  // @ts-expect-error: a chunk needs a seed.
  mazed.GET('/chunk', { params: { query: { cx: 1 } } });
}
