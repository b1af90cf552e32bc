import { expect, test } from "vitest";
import { outlineOf } from "../../../src/core/document/outline";
import { contentOf } from "../../../src/core/document/text/content";
import type { Option } from "../../../src/core/extract/options/option";
import { rejectedIn } from "../../../src/core/extract/options/options";

/** Not that of ../helpers, which would load every tool into each of these files. */
export const outline = (text: string, path = "a.md") =>
  outlineOf({ path, content: contentOf(new TextEncoder().encode(text)) });

/** What it shows, the Markdown below a document's title, and the options that lost. */
export type Case = [name: string, markdown: string, losers: string[]];

export const optionsIn = (markdown: string) => rejectedIn(outline(`# Queue\n\n${markdown}\n`)).options;
export const namesOf = (options: readonly Option[]) =>
  options.map(({ name, verdict }) => (verdict === "rejected" ? name : `${name} [${verdict}]`));
export const losersIn = (markdown: string) => namesOf(optionsIn(markdown));
export const check = (cases: Case[]) =>
  test.each(cases)("%s", (_, markdown, losers) => expect(losersIn(markdown)).toEqual(losers));
export const checkEach = (cases: [markdown: string, losers: string[]][]) =>
  check(cases.map(([markdown, losers]) => [markdown, markdown, losers]));

export const list = (...items: string[]) => items.map((item) => `- ${item}`).join("\n");
export const table = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |`).join("\n");
export const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
