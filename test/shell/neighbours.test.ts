import path from "node:path";
import { expect, test } from "vitest";
import { makeRepo } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { runCommand, scratch } from "./helpers";

const CACHE = `${adr("1. Cache", "Use Redis.")}\n## Alternatives\n\n### KeyDB\n\n#### Cons\n\n* Bad, because it is unmaintained\n`;

function twoClones() {
  const home = scratch({ [CONFIG]: [{ "repo-path": "app", exclude: ["0002-*"] }], "plan.md": "- Use Kafka." });
  const records = {
    "0001-cache.md": CACHE,
    "0002-layoffs.md": "# Layoffs",
    "9999-template.md": "# Title",
    "2024-map.png": "",
  };
  const inFolder = Object.entries(records).map(([name, text]) => [`docs/adr/${name}`, text]);
  const app = makeRepo(path.join(home, "app"), Object.fromEntries(inFolder));
  const fresh = makeRepo(path.join(home, "fresh"), { "docs/adr/0001-events.md": adr("1. Events", "Use Kafka.") });
  const run = async (command: string, cwd: string) => {
    const { stdout, stderr } = await runCommand(command.split(" "), cwd, { home });
    return stdout + stderr;
  };
  return { app, fresh, run };
}

test.each(["resolve kafka", "check ../plan.md", "brief", "doctor"])(
  "%s says when the current clone is not in the config",
  async (command) => {
    const { app, fresh, run } = twoClones();
    const said = await run(command, fresh);
    expect(said).toContain('The current repo, "fresh", is not in the config');
    expect(said).not.toContain("may be undecided");
    expect(await run(command, app)).not.toContain("not in the config");
  },
);

test("draft takes no number that an excluded record has", async () => {
  const { app, run } = twoClones();
  expect(await run("draft Queues", app)).toContain("0003-queues.md");
});

test("the terminal gives an option's reason without its markup", async () => {
  const { app, run } = twoClones();
  expect(await run("resolve cache", app)).toContain("\n  Cons: Bad, because it is unmaintained\n");
});

test("the terminal does not place a sibling's successor in the older record's repo", async () => {
  const home = scratch({
    [CONFIG]: [{ "repo-path": "app" }, { "repo-path": "shop" }],
    "app/docs/adr/0001-cache.md": CACHE,
    "shop/docs/adr/0007-b.md": adr("7. Disks", "Keep it on disk. This ADR supersedes app ADR-1."),
  });
  const { stdout } = await runCommand(["resolve", "redis"], home);
  expect(stdout).toContain("superseded by docs/adr/0007-b.md\n   docs/adr/0007-b.md is in the repo shop");
});
