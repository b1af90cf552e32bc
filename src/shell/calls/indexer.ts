import { catalogOf } from "../../core/catalog/catalog";
import type { Document } from "../../core/catalog/document";
import type { Content } from "../../core/markdown/content";
import { indexOf, labelTextOf, labelTokensOf, textToIndex } from "../../core/search/document-index";
import type { RepoTree } from "../../core/tree";
import type { Pace } from "../disk/pace";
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
    if (this.batchBytes >= BATCH_BYTES) this.send([]);
  }

  /** Catalogues the repos while that thread catches up. It gets their labels too, having stemmed most of the words. */
  async finish(trees: readonly RepoTree[], pace: Pace): Promise<void> {
    if (!this.lastSent) return;
    for (const tree of trees) {
      this.send(catalogOf(tree).documents);
      if (pace.step()) await pace.pause(tree.name);
    }
    await this.lastSent;
  }

  private send(documents: readonly Document[]): void {
    const { batch } = this;
    this.lastSent = indexElsewhere({ texts: batch.map(textToIndex), labels: documents.map(labelTextOf) }).then(
      (done) => {
        done?.indexes.forEach((index, place) => indexOf.remember(batch[place] as Content, index));
        done?.labels.forEach((tokens, place) => labelTokensOf.remember(documents[place] as Document, tokens));
      },
    );
    this.batch = [];
    this.batchBytes = 0;
  }
}
