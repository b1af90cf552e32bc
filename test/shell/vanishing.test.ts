import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { repoAt } from "../../src/shell/config/repos";
import { listRepo } from "../../src/shell/workspace/list-repo";
import { readListed } from "../../src/shell/workspace/read-workspace";
import { Scheduler } from "../../src/shell/workspace/scheduler";
import { scratch } from "./helpers";

// Only from inside the process can a file be removed at a known point of a call.
test("a file that vanishes during the call is named, and the rest is served", async () => {
  const docs = path.join(scratch({ "docs/a.md": "A", "docs/b.md": "B" }), "docs");
  const listed = await listRepo(repoAt(path.dirname(docs)), "whole", new Scheduler({}));
  const afterListing = { step: () => true, pause: async () => fs.rmSync(path.join(docs, "b.md"), { force: true }) };
  expect(await readListed(listed, afterListing)).toMatchObject({
    files: [{ path: "docs/a.md" }],
    skipped: [{ path: "docs/b.md", reason: "vanished while being read" }],
  });
});
