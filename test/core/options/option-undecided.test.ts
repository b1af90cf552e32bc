import { expect, test } from "vitest";
import { optionsIn } from "./cases";

test.each([
  ["**Partly adopted**: for mail only.", []],
  ["Implemented in part, for mail.", []],
  ["**Parcialmente implementado**: só o correio.", []],
  ["Partly implemented drivers are all that it has.", ["rejected"]],
  ["Rejected: slow.\n\nPartly adopted by another team.", ["rejected"]],
  ["**Future**: once we have two sites.", ["deferred"]],
  ["**Futuro**: com dois locais.", ["deferred"]],
  ["Future upgrades would be slow.", ["rejected"]],
])("an alternative of which is said: %s", (said, verdicts) => {
  const options = optionsIn(`## Alternatives\n\n### Kafka\n\nIt needs a cluster.\n\n${said}`);
  expect(options.map(({ verdict }) => verdict)).toEqual(verdicts);
});
