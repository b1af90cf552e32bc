import { describe, expect, test } from "vitest";
import { affirmedIn } from "../../../src/core/language/denial";
import { aliasesOf } from "../../../src/core/search/plan/aliases";
import { planOf } from "../../../src/core/search/plan/points";

const pointsOf = (plan) =>
  planOf(plan).points.flatMap(({ line, text, isOpening }) => (isOpening ? [] : `${line} ${text}`));
const words = (text) => text.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";

describe("the points of a plan", () => {
  test.each([
    [
      "items, nested ones too",
      "- Use tape.\n  - Label it\n1. [x] Buy a drive",
      ["1 Use tape.", "2 Label it", "3 Buy a drive"],
    ],
    ["an item with two sentences", "- Use tape. It is cheap.", ["1 Use tape. It is cheap."]],
    [
      "each sentence, on its line",
      "Use tape. Keep\ntwo copies.\nTest them.",
      ["1 Use tape.", "1 Keep two copies.", "3 Test them."],
    ],
    ["a quoted list", "> Use tape.\n> - Label it", ["1 Use tape.", "2 Label it"]],
    ["rows without their numbers", "| # | Step | Who |\n|---|---|---|\n| 1 | Use tape | ops |", ["3 Use tape | ops"]],
    [
      "a row without its losers",
      "| Topic | Choice | Rejected |\n|---|---|---|\n| Store | Tape | Disk |",
      ["3 Store | Tape"],
    ],
    [
      "the chosen row of options",
      "| Option | Note |\n|---|---|\n| Disk | fast |\n| Tape | chosen |",
      ["4 Tape | chosen"],
    ],
    [
      "the chosen one of labelled options",
      "- Option A: disk\n- Option B (chosen): tape",
      ["2 Option B (chosen): tape"],
    ],
    ["a long bold sentence", "**We keep it all on tape**", ["1 We keep it all on tape"]],
    ["steps and tests", "# T\n\n## Steps\n\n- Use tape\n\n## Tests\n\n- Use a fake", ["5 Use tape", "9 Use a fake"]],
    ["a plan whose title is a word for an aside", "# Links\n\n- Shorten them", ["3 Shorten them"]],
    ["Windows line ends", "\ufeff# T\r\n\r\n- Use tape\r\n- Label it\r\n", ["3 Use tape", "4 Label it"]],
  ])("are %s", (_, plan, points) => expect(pointsOf(plan)).toEqual(points));

  test.each([
    "## Use tape",
    "```\nuse tape\n```",
    "<!-- use tape -->",
    "---\ntitle: Use tape\n---",
    "**Storage**",
    "- Should we use tape?",
    "- We will do this:",
    "- 2026-01-01",
    "- See the notes on tape.",
    "- Rationale: tape is cheap.",
    "- Before: it went to tape.",
    "# T\n\n## Components to remove\n\n- Tape",
    "**Status**: accepted",
    "- ~~Use tape for it~~ no",
    ...["Alternatives", "Context", "Non-goals", "Out of scope", "References"].map(
      (heading) => `# T\n\n## ${heading}\n\n- Tape`,
    ),
    "# T\n\n## Non-goals\n\n### Storage\n\n- Tape",
    "Rejected alternatives:\n\n- Tape, which is slow",
  ])("%j is none", (plan) => expect(pointsOf(plan)).toEqual([]));

  test.each([
    ["# Backups\n\nFiles get lost.\n\n- Use tape.", "Backups. Files get lost.", ["5 Use tape."]],
    ["Files get lost.\n\n- Use tape.", "Files get lost.", ["3 Use tape."]],
    ["# Backups\n\nFiles get lost.\n\nUse tape.", "Backups. Files get lost.", ["5 Use tape."]],
    ["# Backups\n\nUse tape.\n\nLabel it.", "Backups", ["3 Use tape.", "5 Label it."]],
    ["# Backups\n\nTape holds them.", "Backups", ["3 Tape holds them."]],
    ["Tape holds them.\n\nLabel it.", "", ["1 Tape holds them.", "3 Label it."]],
    ["# Backups\n\n## Decision\n\nTape holds them.\n\n- Label it.", "Backups", ["5 Tape holds them.", "7 Label it."]],
    [
      "# Backups\n\n## Context\n\nFiles get lost.\n\n## Steps\n\n- Use tape.",
      "Backups. Files get lost.",
      ["9 Use tape."],
    ],
  ])("%j has the purpose %j", (plan, purpose, points) => {
    expect(planOf(plan).purpose).toBe(purpose);
    expect(pointsOf(plan)).toEqual(points);
  });
});

test.each([
  ["No Redis; keep it in process", "keep it in process"],
  ["Use tape, not disk", "Use tape"],
  ["Use tape rather than disk, and label each reel of it", "Use tape and label each reel of it"],
  ["Use tape instead of disk (or flash)", "Use tape"],
  ["Use tape without disk, flash or paper", "Use tape"],
  ["We won't add disk but keep tape", "We but keep tape"],
  ["Avoid disk. Use tape", "Use tape"],
  ["Drop the disk, so that tape is all there is", "so that tape is all there is"],
  ["After a drop, use tape", "After a drop use tape"],
  ["Use not only tape", "Use not only tape"],
  ["Replace disk with tape", "tape"],
  ["Tape replaces disk", "Tape"],
  ["Migrate backups from disk to tape", "Migrate backups tape"],
  ["Copy from disk to tape", "Copy from disk to tape"],
  ["Use tape with compression turned off", "Use tape with"],
  ["Disk is not needed; use tape", "use tape"],
  ["Disk is removed", ""],
  ["Backups currently go to disk", ""],
  ["Use tape. Rejected: disk, since it is dear", "Use tape"],
  ["Disk: fast and dear — rejected", ""],
  ["Tape vs. disk: tape", "Tape tape"],
  ["Band statt Platte", "Band"],
  ["用磁带，不用磁盘", "用磁带"],
  ["A notable knot", "A notable knot"],
])("%j is for %j", (text, affirmed) => expect(words(affirmedIn(text))).toBe(affirmed));

test.each([
  ["Managed Postgres (Neon / Supabase)", ["Managed Postgres", "Neon", "Supabase"]],
  ["Pico.css (vendored)", ["Pico css"]],
  ["A framework (htmx2, lit.js)", ["A framework", "htmx2", "lit js"]],
  ["cron or systemd", ["cron", "systemd"]],
  ["JSON/YAML", ["JSON", "YAML"]],
  ["Async I/O", ["Async I O"]],
  ["Snapshots only (no Litestream)", ["Snapshots only"]],
  ["A case .pair(Int, Node) in Kind", ["A case pair in Kind"]],
  ["CDN host: cdn.example", ["CDN host cdn example"]],
  ["No cache", ["No cache"]],
])("the option %j goes by %j", (name, aliases) => expect(aliasesOf(name).map(words).filter(Boolean)).toEqual(aliases));
