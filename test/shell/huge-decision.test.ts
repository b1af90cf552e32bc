import { expect, test } from "vitest";
import { BIN, cli, scratch } from "./helpers";
import { connect } from "./mcp-clients";

const SMALL_HEAP = "--max-old-space-size=256";
const rows = Array.from({ length: 150_000 }, (_, row) => `${row},parcel,x,${row % 997}.5,a,north-east-depot,ok`);

test.each([
  ["a fenced table of 6.7 MB", `\`\`\`csv\n${rows.join("\n")}\n\`\`\``],
  ["7.9 MB of one-letter words", "x a ".repeat(1_975_000)],
])("a Decision with %s is answered within a small heap", { timeout: 120_000 }, async (_, bulk) => {
  const source_file = "docs/adr/0001-tariffs.md";
  const root = scratch({
    [source_file]: `# Tariffs\n\nStatus: accepted\n\n## Decision\n\nKeep tariffs in one table.\n\n${bulk}\n`,
    "lore-mcp.config.json": [{ "doc-path": "docs" }],
  });
  const { call } = await connect(root, { command: [process.execPath, SMALL_HEAP, BIN] });

  for (const args of [{ concern: "a" }, { concern: "x", other_words: "a, x a, a x" }])
    expect((await call("resolve_concern", args)).matches).toMatchObject([{ source_file, status: "accepted" }]);
  const { points } = await call("resolve_concern", { plan: "- Keep the x tariffs in one table." });
  expect(points).toMatchObject([{ evidence: [{ source_file }] }]);
  expect(cli(["export", "--json"], root, { node: [SMALL_HEAP] }).json.documents).toMatchObject([{ source_file }]);
});
