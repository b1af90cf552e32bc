import { parentPort } from "node:worker_threads";
import { indexText, type TextIndex, type TextToIndex, tokenize } from "../../core/search/text-index";
import { type HashBatch, hasherLoaded, hashFromFront } from "../disk/hashes";

/** The second thread. */

export interface ToIndex {
  readonly texts: readonly TextToIndex[];
  readonly labels: readonly string[];
}

export interface Indexed {
  readonly indexes: readonly TextIndex[];
  readonly labels: readonly Int32Array[];
}

export type Job = { readonly toIndex: ToIndex } | { readonly toHash: HashBatch };

function work(job: Job): void {
  if ("toHash" in job) return hashFromFront(job.toHash);
  const indexes = job.toIndex.texts.map(indexText);
  // Only this thread transfers. That detaches buffers, after which V8 slows the thread's loops over typed arrays.
  const transferred = indexes.map(({ tokens }) => tokens.buffer);
  parentPort?.postMessage({ indexes, labels: job.toIndex.labels.map(tokenize) } satisfies Indexed, transferred);
}

void hasherLoaded.then(() => parentPort?.on("message", work));
