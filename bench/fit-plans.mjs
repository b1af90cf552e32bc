// Fits the weights that check a plan, and scores each repo's plans with weights that were fitted without that repo.
// Usage: npm run bench:fit-plans -- CORPUS [WILD] [--write] [--signals] [--misses]
import fs from "node:fs";
import { corporaAndFlags } from "./corpora.mjs";
import { fitAssurance, fitOrder, scoreOf } from "./fitting.mjs";
import { lore } from "./inside.mjs";
import { isIn, touches } from "./judging.mjs";
import { isConflict, judgePlan, planFigures } from "./plan-judging.mjs";
import { labels } from "./server.mjs";

const flag = { type: "boolean" };
const { corpora, flags } = corporaAndFlags({ write: flag, signals: flag, misses: flag });
const SIGNALS = {
  order: (
    process.env.O ?? "words share own spelledOut proper together topic setting purpose rival denied isOption isRecord"
  ).split(" "),
  conflict: (
    process.env.C ??
    "base words share own spelledOut proper together topic setting purpose rival denied isOption isRecord"
  ).split(" "),
  touch: (process.env.T ?? "base words share own spelledOut together setting isRecord").split(" "),
};
/** The lines are drawn so that these shares of the harmless points are flagged, and of the new ones called decided. */
const [FALSE_ALARMS, NEW_DOUBTED] = [+(process.env.FA ?? 0.035), +(process.env.ND ?? 0.27)];

function isCited({ document, decision, option }, { evidence }) {
  const [start_line, end_line] = option
    ? [option.start, option.end]
    : [decision.stating[0]?.start, decision.stating.at(-1)?.end];
  const entry = { repo_name: document.repoName, source_file: document.path, start_line, end_line };
  return evidence.some((place) => isIn(entry, place) && touches(entry, place.lines));
}

const plans = [];
for (const { config, planSets } of corpora) {
  const settings = lore.loadSettings(config);
  const all = await lore.readWorkspace(settings, settings.repos, new lore.Pace({}));
  for (const set of planSets)
    for (const labelled of labels(set)) {
      const workspace = { ...all, repos: all.repos.filter(({ name }) => name === (labelled.repo ?? name)) };
      const weighings = lore.weighPoints(workspace, lore.planOf(labelled.plan));
      const points = labelled.points.map((label) => {
        const { candidates = [] } = weighings.find(({ point }) => point.line === label.line) ?? {};
        const marked = (some) => some.map((each) => ({ signals: each.signals, isRight: isCited(each, label) }));
        return { label, all: marked(candidates), hazards: marked(lore.hazardsAmong(candidates)) };
      });
      // A plan for all the repos is left out with the first repo that it cites.
      const repo = labelled.repo ?? labelled.points.flatMap(({ evidence }) => evidence)[0].repo;
      plans.push({ set, labelled, workspace, points, repo });
    }
}

/** Weights that tell the right candidates of some points from all those of the others, of which `share` pass. */
function fitLine(positives, negatives, names, share) {
  const rights = positives.map((candidates) => candidates.filter(({ isRight }) => isRight));
  const wrongs = negatives.map((candidates) => candidates.map(({ signals }) => ({ signals, isRight: false })));
  const weights = fitAssurance(
    [...rights, ...wrongs].filter(({ length }) => length > 0),
    names,
  );
  const bests = wrongs.map((each) => Math.max(...each.map((one) => scoreOf(one, weights)))).sort((a, b) => b - a);
  return { ...weights, base: Number((weights.base - bests[Math.floor(share * bests.length)] - 0.01).toFixed(2)) };
}

function fit(some, signals) {
  const points = some.flatMap((plan) => plan.points);
  const where = (holds, field) => points.filter(({ label }) => holds(label)).map((point) => point[field]);
  const isNew = ({ label }) => label === "none";
  return {
    order: fitOrder(where(Boolean, "all"), signals.order),
    conflict: fitLine(
      where(isConflict, "hazards"),
      where((label) => !isConflict(label), "hazards"),
      signals.conflict,
      FALSE_ALARMS,
    ),
    touch: fitLine(
      where((label) => !isNew(label), "all"),
      where(isNew, "all"),
      signals.touch,
      NEW_DOUBTED,
    ),
  };
}

function leavingEachRepoOut(signals) {
  return [...new Set(plans.map(({ repo }) => repo))].flatMap((repo) => {
    Object.assign(
      lore.planWeights,
      fit(
        plans.filter((plan) => plan.repo !== repo),
        signals,
      ),
    );
    return plans
      .filter((plan) => plan.repo === repo)
      .map(({ set, labelled, workspace }) => {
        const budget = { chars: lore.resolveConcern.defaultBudget };
        const response = lore.respond(lore.resolveConcern, { plan: labelled.plan }, workspace, budget, []);
        return { set, ...judgePlan(labelled, JSON.stringify(response)) };
      });
  });
}

const judged = leavingEachRepoOut(SIGNALS);
for (const row of new Set(judged.map(({ set }) => set)))
  console.log(
    JSON.stringify({
      row,
      ...planFigures(
        judged.filter(({ set }) => set === row),
        flags.misses,
      ),
    }),
  );

for (const [model, names] of flags.signals ? Object.entries(SIGNALS) : []) {
  for (const without of names.filter((name) => name !== "base")) {
    const fewer = { ...SIGNALS, [model]: names.filter((name) => name !== without) };
    console.log(JSON.stringify({ model, without, ...planFigures(leavingEachRepoOut(fewer)) }));
  }
}
const weights = `${JSON.stringify(fit(plans, SIGNALS), null, 2)}\n`;
if (flags.write) fs.writeFileSync("src/core/search/plan/plan-weights.json", weights);
else console.log(weights);
