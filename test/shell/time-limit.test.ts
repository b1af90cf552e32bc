import { expect, test } from "vitest";
import { runFor } from "../../src/shell/process/deadline";

test("work that never ends is stopped", () => {
  expect(() =>
    runFor(20, () => {
      for (;;);
    }),
  ).not.toThrow();
});

test("work that ends is done, and its own error is not taken for the limit", () => {
  const done = [];
  runFor(60_000, () => done.push("first"));
  expect(done).toEqual(["first"]);
  expect(() => runFor(60_000, () => JSON.parse("{"))).toThrow(SyntaxError);
});
