// Each folder of ../documents is one repo. A file's name is its path in that repo, with "+" for "/", and FILE.expected
// beside it has what `export --json` gives for it. A folder that is named after a memory store is read as that store.
// To write the expectations anew: `npx vitest run documents --update`. Then read the diff.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { exported, repoOf } from "../helpers";

const CASES = path.resolve("test/core/documents");
const EXPECTED = ".expected";
const STORES = ["lumina-vault", "mindvault", "memvault"];

const pathOf = (name) => name.replaceAll("+", "/");
const words = (...parts) => parts.filter((part) => part && part !== "unknown").join(" ");
const span = ({ start_line, end_line }) => (start_line === end_line ? `${start_line}` : `${start_line}-${end_line}`);
const place = ({ source_file, line }) => `${source_file}:${line}`;

const fields = (values) => Object.entries(values).flatMap(([name, value]) => (value ? `  ${name}: ${value}` : []));

const decisionLines = (decision) => [
  `${span(decision)} ${words("decision", decision.id, decision.status, decision.date)}: ${decision.title}`,
  ...fields({
    statement: decision.statement !== decision.title && decision.statement,
    "superseded by": decision.superseded_by && place(decision.superseded_by),
    "amended by": decision.amended_by?.map(place).join(", "),
    note: decision.note,
  }),
];

const optionLines = (option) => [
  `${span(option)} ${option.verdict}: ${option.name}`,
  ...fields({ reason: option.reason }),
];

/** A document's records in the order of their lines. An unknown status, and a statement that is the title, are left out. */
function recordLines({ kind, status, date, title, decisions, rejected }) {
  const records = [
    ...decisions.map((decision) => [decision.start_line, decisionLines(decision)]),
    ...rejected.map((option) => [option.start_line, optionLines(option)]),
  ];
  return [`${words(kind, status, date)}: ${title}`, "", ...records.sort(([a], [b]) => a - b).flatMap(([, own]) => own)];
}

describe.each(fs.readdirSync(CASES))("%s", (folder) => {
  const names = fs.readdirSync(path.join(CASES, folder));
  const sources = names.filter((name) => !name.endsWith(EXPECTED));
  const files = sources.map((name) => [pathOf(name), fs.readFileSync(path.join(CASES, folder, name))]);
  const layout = { format: STORES.find((store) => folder.startsWith(store)) };

  test.each(sources)("%s yields its records", (name) => {
    const { documents, warnings = [] } = exported(repoOf(Object.fromEntries(files), { layout }));
    const document = documents.find(({ source_file }) => source_file === pathOf(name));
    const lines = [
      ...(document ? recordLines(document) : ["not exported"]),
      ...warnings.filter((warning) => warning.includes(pathOf(name))).map((warning) => `warning: ${warning}`),
    ];
    return expect(`${lines.join("\n").trim()}\n`).toMatchFileSnapshot(path.join(CASES, folder, name + EXPECTED));
  });
});

test("no expectation has lost its document", () => {
  const names = fs.readdirSync(CASES, { recursive: true });
  expect(names.filter((name) => name.endsWith(EXPECTED) && !names.includes(name.slice(0, -EXPECTED.length)))).toEqual(
    [],
  );
});
