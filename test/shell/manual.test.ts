import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ERROR_CODES } from "../../src/core/base/problem";
import { LINT_RULES } from "../../src/core/commands/lint/lint";
import { TOOLS } from "../../src/core/tools/tools";
import { COMMANDS } from "../../src/shell/cli/program";
import { PROJECT, runCommand, scratch } from "./helpers";
import { fieldsIn, showcaseResponses } from "./showcase";

const page = (name) => fs.readFileSync(path.join(PROJECT, name), "utf8");
const section = (text, heading) => text.split(`\n## ${heading}\n`)[1].split("\n## ")[0];
const fenced = (text, language) => text.split(`\`\`\`${language}\n`)[1].split("```")[0];
const run = (args) => runCommand(args, PROJECT, { home: scratch() });

/** The names in the first column of the table with this header. */
const namesIn = (text, header) =>
  [
    ...text
      .split(`| ${header} |`)[1]
      .split("\n\n")[0]
      .matchAll(/^\| (.*?) \|/gm),
  ].flatMap(([, cell]) => cell.match(/(?<=^`|, `)[\w-]+/g));

test("the README's example and block are what the program prints", async () => {
  const readme = page("README.md");
  const args = /node dist\/lore-mcp\.js (.*?) +#/.exec(readme)[1].split(" ");
  expect((await run(args)).stdout.replaceAll("\\", "/")).toBe(fenced(readme, "text"));
  expect((await run(["instructions"])).stdout).toBe(`\n${fenced(readme, "markdown")}`);
});

test("the README's plan is checked as it says", async () => {
  const shown = fenced(section(page("README.md"), "Check a plan"), "text");
  expect((await run(["check", "examples/plan.md"])).stdout.replaceAll("\\", "/").slice(0, shown.length)).toBe(shown);
});

test.each(TOOLS)("the reference has the arguments and budget of $name", ({ name, input, defaultBudget }) => {
  const [common, own] = ["Every response", name].map((heading) => section(page("docs/tools.md"), heading));
  expect([...namesIn(own, "Argument"), ...namesIn(common, "Argument")]).toEqual(Object.keys(input.shape));
  expect(own).toContain(`Default budget: ${defaultBudget.toLocaleString("en")}.`);
});

test("the reference names every response field and error code, and no field that is gone", async () => {
  const reference = page("docs/tools.md");
  const responses = (await showcaseResponses()).map(([, response]) => response);
  const fields = new Set(fieldsIn(responses).flatMap((field) => field.split(".")));
  expect([...fields].filter((field) => !new RegExp(`\`${field}[\`:]`).test(reference))).toEqual([]);
  const documented = TOOLS.flatMap(({ name }) => namesIn(section(reference, name), "Field"));
  expect(documented.filter((field) => !fields.has(field))).toEqual([]);
  expect(namesIn(reference, "Code")).toEqual(ERROR_CODES);
});

test("the manual has every command and lint rule", () => {
  const text = page("docs/command-line.md");
  expect(namesIn(text, "Command").sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
  expect(namesIn(page("docs/lint.md"), "Rule").sort()).toEqual(LINT_RULES.map(({ name }) => name).sort());
});

test("the product answers about itself, and its own docs pass lint", async () => {
  expect((await run(["resolve", "stored index", "--json"])).json.rejected_paths[0]).toMatchObject({
    repo_name: "lore-mcp",
    name: "A stored index",
  });
  expect((await run(["lint", "--json"])).json).toEqual({ findings: [] });
});
