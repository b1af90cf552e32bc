import { parentPort } from "node:worker_threads";
import { indexText, type TextToIndex } from "../../core/search/text-index";
import { type HashBatch, hashFromFront } from "../disk/hashes";

/** The second thread. */

export type Job = { readonly toIndex: readonly TextToIndex[] } | { readonly toHash: HashBatch };

parentPort?.on("message", (job: Job) => {
  if ("toHash" in job) return hashFromFront(job.toHash);
  // Copied, since a transfer detaches buffers, after which V8 slows every loop over bytes.
  parentPort?.postMessage(job.toIndex.map(indexText));
});
