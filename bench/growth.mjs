// Shows that cost grows with the input and no faster: each tool and reading command on a repo, and on one ten times
// its size; and `check` on a plan of 200,000 characters.
// The figure is the ratio of CPU time, which includes the start of the process. Exits 1 when one passes 12.
// Usage: npm run bench:growth -- [--only TEXT] [--runs N]
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { BIN, environmentFor, temporaryFolder } from "./server.mjs";

const MOST_RATIO = 12;
const PATIENCE_MS = 180_000;
const { values: flags } = parseArgs({
  options: { only: { type: "string", default: "" }, runs: { type: "string", default: "1" } },
});

const THINGS = "invoice cart refund session report upload search ledger webhook coupon audit".split(" ");
const thing = (number) => `${THINGS[number % THINGS.length]} ${number}`;
const padded = (number) => String(number).padStart(5, "0");

const record = (number, header) => [
  `docs/adr/${padded(number)}-cache.md`,
  `# ADR-${number}: Cache the ${thing(number)} in memory

${header}

## Context

Reading the ${thing(number)} is slow.

## Decision

Keep the ${thing(number)} in memory for a minute, and drop it on a write.

## Alternatives considered

- **Redis**: rejected, because it is one more service to run.
`,
];

const delta = (number) => [
  `docs/feature/feature-${number}/feature-delta.md`,
  `# Faster ${thing(number)}

## Wave: DISCUSS / [REF] Decisions

- [D1] Poll the ${thing(number)} every second.
- [D2] Show the age of the ${thing(number)}.

## Wave: DESIGN / [REF] Decisions

- [D3] Push the ${thing(number)} over a socket. Reverses D1. See ADR-${2 * number}.

## Wave: DESIGN / [REF] Open questions

- OQ-1: How large may the ${thing(number)} grow?
`,
];

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const planOf = (chars) =>
  upTo(chars / 20)
    .map((number) => `- Keep the ${thing(number)} in ${number % 10 ? "memory for an hour" : "Redis"}.\n`)
    .join("")
    .slice(0, chars);

const features = (size) =>
  upTo(size).flatMap((number) => {
    const header = `**Status**: Accepted\n**Date**: 2026-0${1 + (number % 9)}-01\n**Feature**: feature-${number}`;
    return [delta(number), record(2 * number - 1, header), record(2 * number, header)];
  });

const SHAPES = [
  { name: "features", size: 300, files: features },
  { name: "plan characters", size: 20_000, files: () => features(300), plan: planOf, only: "check plan.md" },
  {
    name: "chain",
    size: 1500,
    files: (size) =>
      upTo(size).map((number) =>
        record(number, `**Status**: Accepted${number > 1 ? `\n**Supersedes**: ADR-${number - 1}` : ""}`),
      ),
  },
];

const COMMANDS = [
  "concerns",
  "concerns --filter cache",
  "resolve cache memory",
  "resolve redis --per-repo",
  "features shop",
  "context shop",
  "context shop feature-7",
  "context shop --decision-id ADR-1",
  "check plan.md",
  "brief",
  "export --json",
  "export --mermaid",
  "export --html",
  "lint",
  "doctor",
  "draft Use a queue",
];

function writeRepo(files, plan = "- Keep the cart in Redis.\n") {
  const root = path.join(temporaryFolder(), "shop");
  const config = JSON.stringify([{ "doc-path": "docs" }]);
  for (const [file, text] of [...files, ["lore-mcp.config.json", config], ["plan.md", plan]]) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  }
  return root;
}

const reporter = path.join(temporaryFolder(), "report-cpu.mjs");
fs.writeFileSync(
  reporter,
  `import fs from "node:fs";
process.on("exit", () => fs.writeSync(3, String((process.cpuUsage().user + process.cpuUsage().system) / 1000)));`,
);

/** CPU milliseconds; NaN for a run that failed, or whose work was cut short, since neither shows its cost. */
function costOf(command, root) {
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", pathToFileURL(reporter).href, BIN, ...command.split(" ")],
    {
      cwd: root,
      env: environmentFor(path.join(root, "lore-mcp.config.json")),
      stdio: ["ignore", command === "brief" ? "pipe" : "ignore", "ignore", "pipe"],
      timeout: PATIENCE_MS,
    },
  );
  const isComplete = (status === 0 || status === 3) && !String(output[1]).includes("(not read)");
  return isComplete ? Number(output[3]) : NaN;
}

const leastCostOf = (command, root) => Math.min(...upTo(Number(flags.runs)).map(() => costOf(command, root)));

for (const { name, size, files, plan, only } of SHAPES) {
  const commands = (only ? [only] : COMMANDS).filter((command) => `${name} ${command}`.includes(flags.only));
  if (commands.length === 0) continue;
  const roots = [size, 10 * size].map((each) => writeRepo(files(each), plan?.(each)));
  console.log(`\n${name.padEnd(34)}${`${size}, ms`.padStart(10)}${`${10 * size}, ms`.padStart(11)}  ratio`);
  for (const command of commands) {
    const [small, large] = roots.map((root) => leastCostOf(command, root));
    const ratio = large / small;
    const verdict = ratio <= MOST_RATIO ? "" : ratio ? "  too steep" : "  did not finish";
    if (verdict) process.exitCode = 1;
    const cells = [small.toFixed(0).padStart(10), large.toFixed(0).padStart(11), ratio.toFixed(1).padStart(7)];
    console.log(command.padEnd(34) + cells.join("") + verdict);
  }
}
