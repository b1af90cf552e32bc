import { parentPort } from "node:worker_threads";
import { indexText, type TextToIndex } from "../../core/search/text-index";

parentPort?.on("message", (batch: readonly TextToIndex[]) => {
  const indexes = batch.map(indexText);
  parentPort?.postMessage(
    indexes,
    indexes.map(({ tokens }) => tokens.buffer),
  );
});
