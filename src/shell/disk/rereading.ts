import { hashElsewhere, isHelperRunning } from "../thread/helper";
import { batchOf, type HashBatch, hashIfUnread } from "./hashes";
import type { Located } from "./list-files";

const BATCH_FILES = 128;

/**
 * Has the second thread, if there is one, read and hash the files that were there at the last call. Most have not
 * changed, and then their hash is all that is needed.
 */
export class Rereading {
  readonly hashes = new Map<Located, bigint>();
  private readonly sent: { files: Located[]; batch: HashBatch }[] = [];
  private unsent: Located[] = [];

  add(file: Located): void {
    if (isHelperRunning() && this.unsent.push(file) === BATCH_FILES) this.send();
  }

  send(): void {
    const files = this.unsent;
    if (files.length === 0) return;
    const batch = batchOf(files.map(({ real }) => real));
    hashElsewhere(batch);
    this.sent.push({ files, batch });
    this.unsent = [];
  }

  /** Reads what the second thread has not, yielding after each file, and fills `hashes`. */
  *finish(): Generator<void> {
    for (const { files, batch } of this.sent.toReversed()) {
      for (let index = files.length - 1; index >= 0; index--) {
        if (hashIfUnread(batch, index)) yield;
        this.hashes.set(files[index] as Located, batch.hashes[index] as bigint);
      }
    }
  }
}
