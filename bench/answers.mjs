// Scores the answers against the labels. docs/figures.md defines each figure.
// Usage: npm run bench:answers -- CORPUS [WILD] [--misses]
import { execFileSync } from "node:child_process";
import { askingsOf, corporaAndFlags } from "./corpora.mjs";
import { figuresOf, isIn, share, touches } from "./judging.mjs";
import { BIN, environmentFor, labels, startServer } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ misses: { type: "boolean" } });
const missed = (describe) => flags.misses && ((row) => console.error(describe(row)));

async function scoreQuestions({ config, sets, judge }) {
  const server = await startServer(config);
  const judged = [];
  for (const { row, question, args } of sets.flatMap((set) => labels(set).flatMap((each) => askingsOf(set, each))))
    judged.push({ row, ...judge(question, await server.call("resolve_concern", args)) });
  server.stop();
  for (const row of new Set(judged.map((each) => each.row))) {
    const rows = judged.filter((each) => each.row === row);
    console.log(
      JSON.stringify({
        row,
        ...figuresOf(
          rows,
          missed(({ id, concern }) => `${row}: ${id} ${concern}`),
        ),
      }),
    );
  }
}

function scoreExtraction({ config, isLabelledOption }) {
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
  const singles = labels("reversals").map((label) => {
    const own = exported(label)
      ?.decisions.filter((each) => touches(each, [label.lines[0], label.lines[0]]))
      .at(-1);
    const isDead = ["superseded", "rejected", "deprecated"].includes(own?.status);
    return { ...label, isFound: own !== undefined, isDead, isChanged: isDead || own?.amended_by?.length > 0 };
  });
  const holding = (...kinds) => singles.filter(({ holds }) => kinds.includes(holds));
  const atLine = missed(({ file, lines, start_line, name, id }) => `${file}:${start_line ?? lines[0]} ${name ?? id}`);
  return {
    rejected_precision: share(entries, ({ isRight }) => isRight, atLine),
    rejected_recall: share(options, ({ isFound }) => isFound, atLine),
    status_accuracy: share(
      labels("statuses"),
      hasStatus,
      missed(({ file, status }) => `${file} is ${status}`),
    ),
    decisions_found: share(singles, ({ isFound }) => isFound, atLine),
    reversed_marked: share(holding("no"), ({ isDead }) => isDead, atLine),
    changed_marked: share(holding("no", "partly"), ({ isChanged }) => isChanged),
    live_kept: share(holding("yes"), ({ isFound, isDead }) => isFound && !isDead, atLine),
  };
}

for (const corpus of corpora) await scoreQuestions(corpus);
console.log(JSON.stringify(scoreExtraction(corpora[0])));
