import { Worker } from "node:worker_threads";
import type { Content } from "../../core/markdown/content";
import { indexOf, textToIndex } from "../../core/search/document-index";
import type { TextIndex } from "../../core/search/text-index";
import { logDebug } from "../log";

/** Less new text than this is not worth a thread, so a call after an ordinary edit starts none. */
const BATCH_BYTES = 512 * 1024;

/**
 * Indexes new files on a second thread while the first reads and outlines the next ones, which shortens
 * a first search. It is only a short cut: whatever it does not get done, the core does when it needs it.
 */
export class Indexer {
  private worker: Worker | undefined;
  private isStopped = false;
  private batch: Content[] = [];
  private batchBytes = 0;
  private readonly sent: Content[][] = [];
  private onIdle: (() => void) | undefined;

  add(content: Content): void {
    this.batch.push(content);
    this.batchBytes += content.bytes.length;
    if (this.batchBytes >= BATCH_BYTES) this.send();
  }

  /** Waits for the batches under way. */
  async finish(): Promise<void> {
    if (this.worker) this.send();
    if (this.sent.length > 0 && !this.isStopped) await new Promise<void>((resolve) => (this.onIdle = resolve));
  }

  stop(): void {
    this.isStopped = true;
    void this.worker?.terminate();
    this.onIdle?.();
  }

  private send(): void {
    const worker = this.isStopped ? undefined : (this.worker ??= this.start());
    worker?.postMessage(this.batch.map(textToIndex));
    this.sent.push(this.batch);
    this.batch = [];
    this.batchBytes = 0;
  }

  private start(): Worker | undefined {
    const giveUp = (error: unknown): undefined => {
      logDebug(`indexing on one thread: ${String(error)}`);
      this.stop();
    };
    try {
      return new Worker(new URL("index-worker.js", import.meta.url))
        .on("error", giveUp)
        .on("message", (indexes: TextIndex[]) => {
          this.sent.shift()?.forEach((content, position) => indexOf.remember(content, indexes[position] as TextIndex));
          if (this.sent.length === 0) this.onIdle?.();
        });
    } catch (error) {
      // Node's permission model forbids threads.
      return giveUp(error);
    }
  }
}
