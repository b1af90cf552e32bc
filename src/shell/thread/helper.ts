import path from "node:path";
import { Worker } from "node:worker_threads";
import type { HashBatch } from "../disk/hashes";
import { logDebug } from "../log";
import type { Indexed, Job, ToIndex } from "./worker";

/**
 * Hands work to a second thread, which starts when a search first meets much new text and then stays. It is only
 * a short cut: whatever it does not get done, the first thread does.
 */

let worker: Worker | undefined;
let hasFailed = false;
/** The thread answers in the order in which it was asked. */
const awaiting: ((done: Indexed | undefined) => void)[] = [];

function giveUp(error: unknown): undefined {
  logDebug(`working on one thread: ${String(error)}`);
  hasFailed = true;
  worker = undefined;
  for (const answer of awaiting.splice(0)) answer(undefined);
}

function deliver(done: Indexed): void {
  awaiting.shift()?.(done);
  // An idle thread must not keep the process alive.
  if (awaiting.length === 0) worker?.unref();
}

function start(): Worker | undefined {
  try {
    return new Worker(path.join(__dirname, "worker.js")).on("error", giveUp).on("message", deliver);
  } catch (error) {
    // Node's permission model forbids threads.
    return giveUp(error);
  }
}

export const isHelperRunning = (): boolean => worker !== undefined;

/** Undefined when there can be no second thread. */
export function indexElsewhere(toIndex: ToIndex): Promise<Indexed | undefined> {
  if (!hasFailed) worker ??= start();
  return new Promise((answer) => {
    if (!worker) return answer(undefined);
    awaiting.push(answer);
    worker.ref();
    worker.postMessage({ toIndex } satisfies Job);
  });
}

export const hashElsewhere = (toHash: HashBatch): void => worker?.postMessage({ toHash } satisfies Job);
