import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { repoAt } from "../../src/shell/config/repos";
import { listRepo } from "../../src/shell/workspace/list-repo";
import { readRepo } from "../../src/shell/workspace/read-repo";
import { scratch } from "./helpers";

// Only from inside the process can a file be removed at a known point of a call.
test("a file that vanishes during the call is named, and the rest is served", async () => {
  const docs = path.join(scratch({ "docs/a.md": "A", "docs/b.md": "B" }), "docs");
  let pauses = 0;
  const afterListing = { step: () => true, pause: async () => ++pauses === 2 && fs.rmSync(path.join(docs, "b.md")) };
  expect(await readRepo(await listRepo(repoAt(docs), afterListing), "2026-03-02", afterListing)).toMatchObject({
    files: [{ path: "docs/a.md" }],
    skipped: [{ path: "docs/b.md", reason: "vanished while being read" }],
  });
});
