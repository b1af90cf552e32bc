import { expect, test } from "vitest";
import { optionsOf } from "../helpers";

/** The options that lost in some Markdown, which stands below a document's title. */
export const optionsIn = (markdown) => optionsOf(`# Queue\n\n${markdown}\n`);

export const namesOf = (options) =>
  options.map(({ name, verdict }) => (verdict === "rejected" ? name : `${name} [${verdict}]`));

/** A test for each row of Markdown and the names of the options that lost in it. */
export const checkEach = (rows) =>
  test.each(rows)("in %j the losers are %j", (markdown, losers) =>
    expect(namesOf(optionsIn(markdown))).toEqual(losers),
  );

export const list = (...items) => items.map((item) => `- ${item}`).join("\n");

export const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
