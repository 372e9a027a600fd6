/** A measurement and its target. It is a ratio within this run, unless its name gives a unit. */
export type Figure = { name: string; value: number; detail: string } & ({ atMost: number } | { atLeast: number });

export type Benchmark = () => Figure[] | Promise<Figure[]>;

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;

/**
 * The median milliseconds of each task. Alternating the tasks and counting CPU time excludes most other load on the
 * machine.
 */
export function timeInTurns(tasks: readonly (() => void)[]): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => tasks.map(cpuTime)).slice(WARM_UP_ROUNDS);
  return tasks.map((_, index) => median(rounds.map((round) => round[index] as number)));
}

function cpuTime(task: () => void): number {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function wallTime(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** The median elapsed milliseconds of each task, for work that other threads or processes share. */
export async function wallTimeInTurns(rounds: number, tasks: readonly (() => unknown)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, task] of tasks.entries()) times[index]?.push(await wallTime(task));
  return times.map(median);
}

function median(values: number[]): number {
  return values.sort((one, other) => one - other)[values.length >> 1] as number;
}
