// Holds answers against the labels. docs/figures.md defines each figure.
import fs from "node:fs";
import path from "node:path";

const MOST_RUNS = 3;
const MOST_POINTED_LINES = 80;

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

export const isIn = (item, { repo, file }) => item.repo_name === repo && item.source_file === file;
export const touches = ({ start_line, end_line }, [first, last]) => start_line <= last && first <= end_line;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The share of the rows that pass. `onMiss` hears of each that does not. */
export function share(rows, passes, onMiss) {
  const missed = rows.filter((row) => !passes(row));
  if (onMiss) missed.forEach(onMiss);
  return rows.length === 0 ? null : Number((1 - missed.length / rows.length).toFixed(3));
}

export function judgesFor(corpus) {
  const files = new Map();
  function linesAt({ repo, file }, [first, last]) {
    const name = path.join(corpus, repo, file);
    if (!files.has(name)) files.set(name, fs.readFileSync(name, "utf8").split("\n"));
    return files.get(name).slice(first - 1, last);
  }

  /** Whether a snippet holds the opening of a labelled line. Headings and short lines count only where there is no other. */
  function showsDecision(match, answer) {
    if (!isIn(match, answer)) return false;
    const lines = linesAt(answer, answer.lines).map(oneLine).filter(Boolean);
    const sentences = lines.filter((line) => line.length >= 25 && line[0] !== "#" && /[a-z]/i.test(line));
    return (sentences.length > 0 ? sentences : lines).some((line) =>
      oneLine(match.snippet).includes(line.slice(0, 60)),
    );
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

  const namesOption = (entry, label) =>
    (entry.repo_name === label.repo &&
      ` ${words(entry.name).join(" ")} `.includes(` ${words(label.name).join(" ")} `)) ||
    (isIn(entry, label) && isLabelledOption(entry, label, label));

  /** What one response of `resolve_concern`, as text, got right. */
  function judge(question, text) {
    const { matches = [], rejected_paths = [], more = [], confidence } = JSON.parse(text);
    const { answers, rejected = [] } = question;
    const right = matches.filter((match) => answers.some((answer) => showsDecision(match, answer)));
    const points = (entry) =>
      entry.end_line - entry.start_line <= MOST_POINTED_LINES &&
      answers.some((answer) => isIn(entry, answer) && touches(entry, answer.lines));
    return {
      ...question,
      chars: text.length,
      rank: Math.min(...right.map(({ rank }) => rank)),
      isListed: right.length > 0 || more.some(points),
      isDoubted: confidence !== "high",
      isSurfaced: rejected.some((label) => rejected_paths.some((entry) => namesOption(entry, label))),
      runs: matches
        .filter(({ rank }) => rank > 1)
        .map(({ snippet }) => snippet.split(/^…$/m).filter((run) => run.trim()).length),
    };
  }

  return { showsDecision, isLabelledOption, judge };
}

/** The figures of some judged answers. */
export function figuresOf(rows, onMiss) {
  const decided = rows.filter(({ kind }) => kind !== "absent");
  const inTop5 = ({ rank }) => rank <= 5;
  const isDoubted = (row) => row.isDoubted;
  return {
    top1: share(decided, ({ rank }) => rank === 1),
    top5: share(decided, inTop5, onMiss),
    listed: share(decided, ({ isListed }) => isListed),
    rejected_surfaced: share(
      rows.filter(({ rejected }) => rejected?.length > 0),
      ({ isSurfaced }) => isSurfaced,
    ),
    absent_admitted: share(
      rows.filter(({ kind }) => kind === "absent"),
      isDoubted,
      onMiss,
    ),
    hits_doubted: share(decided.filter(inTop5), isDoubted),
    high_right: share(
      rows.filter((row) => !row.isDoubted),
      inTop5,
    ),
    collages: share(
      rows.flatMap(({ runs }) => runs),
      (runs) => runs > MOST_RUNS,
    ),
    median_chars: median(rows.map(({ chars }) => chars)),
  };
}
