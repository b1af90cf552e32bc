import { expect, test } from "vitest";
import { adr, CONFIG } from "./fixtures";
import { cli, scratch } from "./helpers";

const RECORD = "shop/docs/adr/0001-sessions.md";
const SHOP = {
  [CONFIG]: [{ "doc-path": "*/docs" }],
  [RECORD]: adr("Sessions stay in process", "Each server holds its sessions in process.", {
    rest: "\n## Alternatives\n\n- **Redis**: 100% more to run\n  ::notice::and to patch.\n",
  }),
};
const PLAN = "# Scale out\n\n- Keep sessions in Redis.\n- Translate the footer.\n";

const SUMMARY = "2 points, 1 in plain conflict. Judge the plan yourself against the 1 decision that it touches.";

test("prints what the plan touches, then each point with its evidence, from a file however it was saved, and exits 3 on a conflict", () => {
  const saved = Buffer.from(`\ufeff${PLAN.replaceAll("\n", "\r\n")}`, "utf16le");
  const { status, stdout } = cli(["check", "plan.md"], scratch({ ...SHOP, "plan.md": saved }));
  expect(stdout.replaceAll("\\", "/").split("\n")).toEqual([
    "The plan touches:",
    `  Sessions stay in process [accepted] ${RECORD}:9`,
    "    Each server holds its sessions in process.",
    "    Rejected: Redis",
    "",
    "plan.md:3: rejected before: Keep sessions in Redis.",
    `  rejected ${RECORD}:15 [accepted]`,
    "    Redis: 100% more to run ::notice::and to patch.",
    `  decision ${RECORD}:11 [accepted]`,
    "    Each server holds its sessions in process.",
    "plan.md:4: new: Translate the footer.",
    SUMMARY,
    "",
  ]);
  expect(status).toBe(3);
});

test("annotates each conflict for GitHub, where a document's text stays text", () => {
  const { status, stdout } = cli(["check", "a,b.md", "--format", "github"], scratch({ ...SHOP, "a,b.md": PLAN }));
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(
      /^::error file=a%2Cb\.md,line=3,title=Rejected before::Keep sessions in Redis\.%0Arejected shop\/.*:15 .*100%25 more/,
    ),
    `::notice::${SUMMARY}%0A${RECORD}:9 [accepted]: Each server holds its sessions in process. Rejected: Redis`,
    "",
  ]);
  expect(status).toBe(3);
});

test("reads stdin, and gives every page as one answer", () => {
  const input = "- Each server holds its sessions in process.\n".repeat(300);
  const { status, json, stdout } = cli(["check", "-", "--json"], scratch(SHOP), { input });
  expect(stdout.length).toBeGreaterThan(60_000);
  expect([status, Object.keys(json), json.points.length]).toEqual([0, ["touches", "points", "retrieved_at"], 300]);
});

test.each([
  [["nope.md"], 2, "nope.md does not exist"],
  [["shop"], 2, "shop is a folder"],
  [["-"], 2, "is empty"],
  [["long.md"], 2, "longer than 200000 characters"],
  [["title.md"], 2, "no point to check"],
  [["plan.md", "--config", "partly.json"], 1, "gone"],
  [["plan.md", "--config", "glob.json"], 1, "none/*"],
  [["plan.md", "--config", "lost.json"], 1, "No document was read"],
])("check %j exits %i and says why", (args, code, message) => {
  const files = {
    ...SHOP,
    "plan.md": PLAN,
    "long.md": "word ".repeat(100_000),
    "title.md": "# Only a title\n",
    "lost.json": [{ "doc-path": "gone/docs" }],
    "partly.json": [{ "doc-path": "shop/docs" }, { "doc-path": "gone/docs" }],
    "glob.json": [{ "doc-path": "shop/docs" }, { "doc-path": "none/*/docs" }],
  };
  const { status, stderr } = cli(["check", ...args], scratch(files));
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
});

test.each([
  ["plan.rst", "Plan\n====\n\nSteps\n~~~~~\n\n- Keep sessions in ``Redis``.\n"],
  ["plan.adoc", "= Plan\n\n////\nTranslate it.\n////\n\n. Keep sessions in Redis.\n"],
])("%s is read by its extension", (file, plan) => {
  const { status, json } = cli(["check", file, "--json"], scratch({ ...SHOP, [file]: plan }));
  expect([status, json.points.map(({ line, text }) => [line, text])]).toEqual([3, [[7, "Keep sessions in Redis."]]]);
});

test("a point with evidence is called related, and passes", () => {
  const { status, stdout } = cli(["check", "-"], scratch(SHOP), { input: "- Sessions expire in a day.\n" });
  expect([status, stdout]).toEqual([0, expect.stringContaining("stdin:1: related: Sessions expire")]);
});

test.each(["gone/docs", "none/*/docs"])("lint does not pass while %s is unread", (unread) => {
  const statusWith = (...paths) =>
    cli(["lint"], scratch({ ...SHOP, [CONFIG]: paths.map((each) => ({ "doc-path": each })) })).status;
  expect([statusWith("shop/docs"), statusWith("shop/docs", unread)]).toEqual([0, 1]);
});
