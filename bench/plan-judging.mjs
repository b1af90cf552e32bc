// Holds the answer to a plan against its labels. docs/figures.md defines each figure.
import fs from "node:fs";
import path from "node:path";
import { isIn, median, share, touches } from "./judging.mjs";
import { labels } from "./server.mjs";

/** An entry that spans more lines than this beyond the label's points at nothing in particular. */
const MOST_SPARE_LINES = 80;

export const isConflict = ({ label }) => label === "rejected" || label === "superseded";

const cites = (entry, place) =>
  isIn(entry, place) &&
  touches(entry, place.lines) &&
  entry.end_line - entry.start_line - (place.lines[1] - place.lines[0]) <= MOST_SPARE_LINES;

export function judgePlan({ id, plan, points: labelled }, response) {
  const { points = [] } = JSON.parse(response);
  const rows = labelled.map((label) => {
    const { verdict, evidence = [] } = points.find(({ line }) => line === label.line) ?? {};
    return {
      ...label,
      verdict,
      isFlagged: verdict === "rejected_before" || verdict === "superseded",
      isShown: evidence.some((entry) => label.evidence.some((place) => cites(entry, place))),
      told: `${id}:${label.line} ${plan.split("\n")[label.line - 1]} => ${verdict}: ${evidence.map(({ name }) => name).join("; ")}`,
    };
  });
  return { rows, chars: response.length };
}

export function planFigures(plans, showsMisses) {
  const rows = plans.flatMap((plan) => plan.rows);
  const figure = (name, among, passes) => ({
    [name]: share(rows.filter(among), passes, showsMisses && (({ told }) => console.error(`${name}: ${told}`))),
  });
  const { quiet } = figure(
    "quiet",
    (row) => !isConflict(row),
    ({ isFlagged }) => !isFlagged,
  );
  return {
    ...figure("conflicts_shown", isConflict, ({ isShown }) => isShown),
    ...figure(
      "named_flagged",
      (row) => isConflict(row) && row.wording === "named",
      ({ isFlagged }) => isFlagged,
    ),
    ...figure("conflicts_flagged", isConflict, ({ isFlagged }) => isFlagged),
    false_alarms: Number((1 - quiet).toFixed(3)),
    ...figure(
      "follows_shown",
      ({ label }) => label === "follows",
      ({ isShown }) => isShown,
    ),
    ...figure(
      "new_admitted",
      ({ label }) => label === "none",
      ({ verdict }) => verdict === "new",
    ),
    plan_chars: median(plans.map(({ chars }) => chars)),
  };
}

export async function scorePlans(server, row, showsMisses) {
  const judged = [];
  for (const labelled of labels(row)) {
    const args = { plan: labelled.plan, repo_name: labelled.repo ?? undefined };
    judged.push(judgePlan(labelled, await server.call("resolve_concern", args)));
  }
  return { row, ...planFigures(judged, showsMisses) };
}

export async function scoreSurveys(server, { showsDecision }, showsMisses) {
  const [repos, sizes] = [[], []];
  for (const { concern, answers } of labels("surveys")) {
    const response = await server.call("resolve_concern", { concern, per_repo: true });
    const { matches = [] } = JSON.parse(response);
    sizes.push(response.length);
    for (const repo of new Set(answers.map((answer) => answer.repo))) {
      const own = answers.filter((answer) => answer.repo === repo);
      repos.push({ concern, repo, isShown: matches.some((match) => own.some((each) => showsDecision(match, each))) });
    }
  }
  const missed = showsMisses && (({ concern, repo }) => console.error(`repos_shown: ${concern} in ${repo}`));
  return { row: "surveys", repos_shown: share(repos, ({ isShown }) => isShown, missed), survey_chars: median(sizes) };
}

/** Long, real designs against every repo. They have no labels, so each flag is printed for a reader to judge. */
export async function flagsOnDesigns(server, { folder }) {
  const all = [];
  for (const { repo, file } of labels("designs")) {
    const plan = fs.readFileSync(path.join(folder, repo, file), "utf8");
    let cursor;
    do {
      const page = JSON.parse(await server.call("resolve_concern", { plan, cursor }));
      all.push(...page.points.map((point) => ({ ...point, place: `${repo}/${file}:${point.line}` })));
      cursor = page.next_cursor;
    } while (cursor);
  }
  const flagged = all.filter(({ verdict }) => verdict === "rejected_before" || verdict === "superseded");
  for (const {
    place,
    verdict,
    text,
    evidence: [first],
  } of flagged)
    console.error(
      `${place}: ${verdict}: ${text}\n  ${first.repo_name}/${first.source_file}:${first.start_line} ${first.name}`,
    );
  return { row: "designs", points: all.length, flagged: flagged.length };
}
