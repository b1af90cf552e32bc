import { describe } from "vitest";
import { checkEach, table } from "./cases";

describe("a name that looks like an id or a label", () => {
  checkEach([
    [
      "## Alternatives\n\n### PBKDF2\n\n### MD5\n\n### D3.js\n\n### D1 (Cloudflare)",
      ["PBKDF2", "MD5", "D3.js", "D1 (Cloudflare)"],
    ],
    ["## Alternatives\n\n- S3: too slow\n- R2 — no region near us\n- A2: Kafka", ["S3", "R2", "Kafka"]],
    [
      "## Alternatives\n\n" + table("Option | Cost | Why not", "DB2 | high | licence", "MD5 | low | broken"),
      ["DB2", "MD5"],
    ],
    ["DB2 was rejected because of its licence.", ["DB2"]],
    ["Rejected: D3.js", ["D3.js"]],
    ["## Alternatives\n\n- Option (ii): a validator", ["a validator"]],
  ]);
});

describe("a name is the option", () => {
  checkEach([
    ["- **Prisma**: rejected. Adds 150 MB", ["Prisma"]],
    ["- **Prisma:** rejected. Adds 150 MB", ["Prisma"]],
    ["- **Status**: rejected. Too late.", []],
    ["## Alternatives\n\n- **Prisma**: rejected. Adds 150 MB", ["Prisma"]],
    ["## Alternatives\n\n- Skip logging → Rejected: hides faults", ["Skip logging"]],
    ["## Alternatives\n\n- **Retries**: Considered polling the queue; decided against.", ["polling the queue"]],
    ["## Alternatives\n\n### Option 1\n\nAnother way is to poll. It is slow.", ["poll"]],
  ]);
});

describe("with no name to be had, there is no entry", () => {
  checkEach([
    ["- Rejected: same reason as ADR-3", []],
    ["## Alternatives\n\n- Rejected: same reason as ADR-3\n- Also\n- See above", []],
    ["## Alternatives\n\n### Option 1\n\n- Bad, because slow", []],
    [table("Topic | Alternatives", "Orders | N/A", "Mail | [to be filled in]"), []],
  ]);
});
