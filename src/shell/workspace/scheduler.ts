import { setImmediate } from "node:timers/promises";

const SLICE_MS = 25;

export interface Watcher {
  readonly signal?: AbortSignal | undefined;
  /** Called at each pause with a count that only grows. */
  readonly onProgress?: ((steps: number, message: string) => void) | undefined;
}

/** Reads are synchronous, being several times faster. Pausing between them lets pings and cancellation in. */
export class Scheduler {
  private steps = 0;
  private sliceEnds = performance.now() + SLICE_MS;

  constructor(private readonly watcher: Watcher) {}

  /** Counts a step, and says whether it is time to `pause`. Awaiting at every step would cost more than most steps. */
  step(): boolean {
    this.steps++;
    return performance.now() >= this.sliceEnds;
  }

  /** Throws when the call was cancelled. */
  async pause(repoName: string): Promise<void> {
    this.watcher.onProgress?.(this.steps, `Reading ${repoName}`);
    await setImmediate();
    this.watcher.signal?.throwIfAborted();
    this.sliceEnds = performance.now() + SLICE_MS;
  }

  /** Runs work that names a repo after each step, pausing when it is time. */
  async run(steps: Iterable<string>): Promise<void> {
    for (const repoName of steps) if (this.step()) await this.pause(repoName);
  }
}
