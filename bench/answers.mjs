// Scores the answers against the labels. docs/figures.md defines each figure.
// Usage: npm run bench:answers -- CORPUS [--misses]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { BIN, configOf, environmentFor, labels, startServer } from "./server.mjs";

const {
  positionals: [corpus],
  values: flags,
} = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
if (!corpus) {
  console.error("Give the folder that holds the repos of bench/corpus.tsv, each at its commit.");
  process.exit(2);
}
const config = configOf([{ "doc-path": path.resolve(corpus, "*/docs") }]);

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const linesAt = ({ repo, file }, [first, last]) =>
  fs
    .readFileSync(path.join(corpus, repo, file), "utf8")
    .split("\n")
    .slice(first - 1, last);
const isIn = (item, { repo, file }) => item.repo_name === repo && item.source_file === file;
const touches = ({ start_line, end_line }, [first, last]) => start_line <= last && first <= end_line;

/** The share of the rows that pass. With --misses, names those that do not. */
function share(figure, rows, passes, describe) {
  const missed = rows.filter((row) => !passes(row));
  if (flags.misses && describe) for (const row of missed) console.error(`${figure}: ${describe(row)}`);
  return { [figure]: rows.length === 0 ? null : Number((1 - missed.length / rows.length).toFixed(3)) };
}

/** Whether a snippet holds the opening of a labelled line. Headings and short lines count only where there is no other. */
function showsDecision(match, answer) {
  const lines = linesAt(answer, answer.lines).map(oneLine).filter(Boolean);
  const sentences = lines.filter((line) => line.length >= 25 && line[0] !== "#" && /[a-z]/i.test(line));
  return (sentences.length > 0 ? sentences : lines).some((line) => oneLine(match.snippet).includes(line.slice(0, 60)));
}

/** Whether an entry lies tightly on a labelled option's lines, and takes at least half of its name from them. */
function isLabelledOption(entry, document, label) {
  return [label.lines, ...(label.also ?? [])].some(([first, last]) => {
    const written = new Set(words(linesAt(document, [first, last]).join(" ")));
    const name = words(entry.name);
    const isTight = touches(entry, [first, last]) && entry.end_line - entry.start_line <= 2 * (last - first) + 6;
    return isTight && name.length > 0 && 2 * name.filter((word) => written.has(word)).length >= name.length;
  });
}

async function scoreQuestions(server, set) {
  const rows = [];
  for (const question of labels(set)) {
    const text = await server.call("resolve_concern", { concern: question.concern });
    const { matches = [], rejected_paths = [], confidence } = JSON.parse(text);
    const right = matches.filter((match) =>
      question.answers.some((answer) => isIn(match, answer) && showsDecision(match, answer)),
    );
    rows.push({
      ...question,
      rejected_paths,
      chars: text.length,
      rank: Math.min(...right.map(({ rank }) => rank)),
      isDoubted: confidence !== "high",
    });
  }
  const decided = rows.filter(({ kind }) => kind !== "absent");
  const names = (entry, label) =>
    (entry.repo_name === label.repo &&
      ` ${words(entry.name).join(" ")} `.includes(` ${words(label.name).join(" ")} `)) ||
    (isIn(entry, label) && isLabelledOption(entry, label, label));
  const surfaces = ({ rejected, rejected_paths }) =>
    rejected.some((label) => rejected_paths.some((entry) => names(entry, label)));
  const describe = ({ id, concern }) => `${id} ${concern}`;
  return {
    set,
    ...share("top1", decided, ({ rank }) => rank === 1),
    ...share("top5", decided, ({ rank }) => rank <= 5, describe),
    ...share(
      "rejected_surfaced",
      rows.filter(({ rejected }) => rejected?.length > 0),
      surfaces,
      describe,
    ),
    ...share(
      "absent_admitted",
      rows.filter(({ kind }) => kind === "absent"),
      ({ isDoubted }) => isDoubted,
      describe,
    ),
    ...share(
      "hits_doubted",
      decided.filter(({ rank }) => rank <= 5),
      ({ isDoubted }) => isDoubted,
    ),
    max_chars: Math.max(...rows.map(({ chars }) => chars)),
  };
}

function scoreExtraction() {
  const { documents } = JSON.parse(
    execFileSync(process.execPath, [BIN, "export", "--json"], { env: environmentFor(config), maxBuffer: 1 << 30 }),
  );
  const exported = (labelled) => documents.find((document) => isIn(document, labelled));
  const [entries, options] = [[], []];
  for (const labelled of labels("alternatives")) {
    const own = labelled.rejected.map((label) => ({ ...label, file: labelled.file, isFound: false }));
    for (const entry of exported(labelled)?.rejected ?? []) {
      if (entry.verdict !== "rejected" || !touches(entry, labelled.within ?? [1, Infinity])) continue;
      const label = own.find((each) => !each.isFound && isLabelledOption(entry, labelled, each));
      const isUnsure =
        entry.end_line - entry.start_line <= 30 && (labelled.unsure ?? []).some((range) => touches(entry, range));
      if (label) label.isFound = true;
      if (label || !isUnsure) entries.push({ ...entry, file: labelled.file, isRight: label !== undefined });
    }
    options.push(...own);
  }
  const hasStatus = ({ status, superseded_by, ...labelled }) =>
    exported(labelled)?.status === status &&
    (status !== "superseded" || !superseded_by || exported(labelled).superseded_by === superseded_by);
  return {
    ...share(
      "rejected_precision",
      entries,
      ({ isRight }) => isRight,
      ({ file, start_line, name }) => `${file}:${start_line} ${name}`,
    ),
    ...share(
      "rejected_recall",
      options,
      ({ isFound }) => isFound,
      ({ file, lines, name }) => `${file}:${lines[0]} ${name}`,
    ),
    ...share("status_accuracy", labels("statuses"), hasStatus, ({ file, status }) => `${file} is ${status}`),
  };
}

const server = await startServer(config);
for (const set of ["questions", "more-questions"]) console.log(JSON.stringify(await scoreQuestions(server, set)));
server.stop();
console.log(JSON.stringify(scoreExtraction()));
