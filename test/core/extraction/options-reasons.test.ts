import { expect, test } from "vitest";
import { optionsIn } from "./options";

const reasonsIn = (markdown: string) => optionsIn(markdown).map(({ reason }) => reason);
const under = (text: string) => `## Alternatives\n\n${text}`;
const besideTheWinner = (text: string) => `## Options\n\n- Kafka (chosen)\n${text}`;

test.each([
  [under("- **Redis**: loses data on restart"), ["loses data on restart"]],
  [under("- Redis (hosted) — loses data"), ["loses data"]],
  [under("- Redis (loses data)"), ["loses data"]],
  [under("- **Redis** loses data."), ["Redis loses data."]],
  [under("- Redis"), [""]],
  [under("- **Prisma**: rejected. Adds 150 MB"), ["Adds 150 MB"]],
  [under("- **Redis**: Fragile. Rejected."), ["Fragile."]],
  [besideTheWinner("- Redis: an in-memory store"), [""]],
  [besideTheWinner("- Redis: quick, but it forgets"), ["quick, but it forgets"]],
  ["Rejected: Redis (forgets); NATS (new to us).", ["forgets", "new to us"]],
  ["Redis (a cache) was rejected because it forgets.", ["Redis (a cache) was rejected because it forgets."]],
  ["We ruled out Redis. It forgets. Kafka stays.", ["It forgets."]],
  ["We ruled out Redis. Kafka stays.", [""]],
  ["We also considered Redis. Rejected: it forgets.", ["it forgets."]],
  ["**Alternative considered**: Redis\n- Rejected: Forgets", ["Forgets"]],
  ["### D1 — Push (not polling)", [""]],
])("the reason in %j", (markdown, reasons) => expect(reasonsIn(markdown)).toEqual(reasons));

test("a reason is whole sentences while they fit, and never over 300 characters", () => {
  const sentence = (words: number) => `It${" costs".repeat(words)}.`;
  expect(reasonsIn(under(`- **Redis**: ${sentence(30)} ${sentence(30)}`))).toEqual([sentence(30)]);
  expect(reasonsIn(under(`- **Redis**: ${sentence(80)}`))).toEqual([`It${" costs".repeat(49)}…`]);
});
