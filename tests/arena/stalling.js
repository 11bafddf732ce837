// The example solver, but it freezes its own process on the tenth step, for the test to kill it there.
import { create as createExplorer } from './explorer.js';

export const name = 'stalling';

export function create() {
  const next = createExplorer();
  let steps = 0;
  return (room) => {
    if (++steps === 10) process.kill(process.pid, 'SIGSTOP');
    return next(room);
  };
}
