// Holds the answer to a plan against its labels. docs/figures.md defines each figure.
import { isIn, median, share, touches } from "./judging.mjs";

/** An entry that spans more lines than this beyond the label's points at nothing in particular. */
const MOST_SPARE_LINES = 80;

export const isConflict = ({ label }) => label === "rejected" || label === "superseded";

const cites = (entry, place) =>
  isIn(entry, place) &&
  touches(entry, place.lines) &&
  entry.end_line - entry.start_line - (place.lines[1] - place.lines[0]) <= MOST_SPARE_LINES;

export function judgePlan({ id, plan, points: labels }, response) {
  const { points = [] } = JSON.parse(response);
  const rows = labels.map((label) => {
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
