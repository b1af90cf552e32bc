import type { Content } from "../../core/markdown/content";
import { indexOf, textToIndex } from "../../core/search/document-index";
import { indexElsewhere } from "../thread/helper";

/** Less new text than this is not worth a thread, so a small config starts none. */
const BATCH_BYTES = 512 * 1024;

/** Has new files indexed on the second thread while the first reads and outlines the next ones. */
export class Indexer {
  private batch: Content[] = [];
  private batchBytes = 0;
  private lastSent: Promise<void> | undefined;

  add(content: Content): void {
    this.batch.push(content);
    this.batchBytes += content.bytes.length;
    if (this.batchBytes >= BATCH_BYTES) this.send();
  }

  /** Waits for the batches under way. */
  async finish(): Promise<void> {
    if (this.lastSent && this.batch.length > 0) this.send();
    await this.lastSent;
  }

  private send(): void {
    const { batch } = this;
    this.lastSent = indexElsewhere(batch.map(textToIndex)).then((indexes) =>
      indexes.forEach((index, position) => indexOf.remember(batch[position] as Content, index)),
    );
    this.batch = [];
    this.batchBytes = 0;
  }
}
