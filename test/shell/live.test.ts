import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { adr, BULK, CALLS, CONFIG, TEAM, timeless } from "./fixtures";
import { scratch, write } from "./helpers";
import { connect } from "./mcp-clients";

test("an edit that keeps the file's size and time shows in the next answer", async () => {
  const folder = scratch(TEAM);
  const { call } = await connect(folder);
  for (const concern of ["quokka", "wombat"]) {
    write(folder, { "shop/docs/mascot.md": `Our mascot is the ${concern}.` });
    fs.utimesSync(path.join(folder, "shop/docs/mascot.md"), 1e9, 1e9);
    expect((await call("resolve_concern", { concern })).matches[0].snippet).toContain(concern);
  }
});

test("in a large repo such an edit shows too, wherever it lies among the files and in its file", async () => {
  const folder = scratch({ ...TEAM, ...BULK });
  const { call } = await connect(folder);
  await call("resolve_concern", { concern: "ledger" });
  for (const file of ["shop/docs/bulk/0.md", "shop/docs/bulk/99.md", "vault/docs/adr/0001-zebra.md"]) {
    for (const concern of ["quokka", "wombat"]) {
      write(folder, { [file]: `${"Some words.\n\n".repeat(10_000)}Our mascot is the ${concern}.` });
      fs.utimesSync(path.join(folder, file), 1e9, 1e9);
      expect((await call("resolve_concern", { concern })).total_matches).toBe(1);
    }
    fs.rmSync(path.join(folder, file));
    expect((await call("resolve_concern", { concern: "wombat" })).error).toBe("CONCERN_NOT_FOUND");
  }
});

const file = fc.constantFrom(
  ...Object.keys(TEAM).slice(1),
  "shop/docs/adr/0002-next.md",
  "shop/docs/evolution/2026-01-01-cart.md",
  "shop/records/0001-a.md",
);
const text = fc.constantFrom(
  adr("Ledger again", "A new ledger.", { header: "**Supersedes**: ADR-1\n**Feature**: cart\n" }),
  adr("Tape", "A legder on tape.", { status: "Rejected" }),
  "# Cart\n\n## Wave: DELIVER / Done\n\n- [D2] A long ledger entry (LLE) stays. Rejected: Paper.\n",
  "",
);
const config = fc.constantFrom(
  TEAM[CONFIG],
  [{ "doc-path": "*/docs", exclude: ["adr"] }],
  [{ "repo-name": "shop", "doc-path": "vault/docs" }],
  { repos: [{ "doc-path": "shop" }], synonyms: [["ledger", "cart"]] },
  "{ broken",
);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ edit: file, text }) },
  fc.record({ rename: file, to: file }),
  fc.record({ remove: fc.oneof(file, fc.constant("vault")) }),
  fc.record({ edit: fc.constant(CONFIG), text: config }),
  fc.record({ edit: fc.constant("shop/.adr-dir"), text: fc.constantFrom("records", "docs") }),
);

function apply(folder, { edit, text, rename, to, remove }) {
  if (edit) write(folder, { [edit]: text });
  else if (remove) fs.rmSync(path.join(folder, remove), { recursive: true, force: true });
  else if (fs.existsSync(path.join(folder, rename))) {
    fs.mkdirSync(path.dirname(path.join(folder, to)), { recursive: true });
    fs.renameSync(path.join(folder, rename), path.join(folder, to));
  }
}

const QUESTIONS = [...CALLS, ["resolve_concern", { concern: "LLE ledgre" }]];
const answers = ({ call }) => Promise.all(QUESTIONS.map(async ([name, args]) => timeless(await call(name, args))));

test.each([
  [1, "few files", {}],
  [2, "few files", {}],
  [3, "many files", BULK],
])("after random changes, a long-running server answers as a fresh one does (seed %i, %s)", async (seed, _, bulk) => {
  const folder = scratch({ ...TEAM, ...bulk });
  const running = await connect(folder);
  const seen = new Set([JSON.stringify(await answers(running))]);
  for (const change of fc.sample(step, { seed, numRuns: Number(process.env.LORE_LIVE_STEPS ?? 8) })) {
    apply(folder, change);
    const fresh = await connect(folder);
    const expected = await answers(fresh);
    await fresh.client.close();
    expect(await answers(running)).toEqual(expected);
    seen.add(JSON.stringify(expected));
  }
  expect(seen.size).toBeGreaterThan(2);
});
