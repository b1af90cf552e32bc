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
  order: ["standing", "named", "affirmed", "together", "purpose", "isOption", "isRecord"],
  conflict: ["base", "words", "standing", "named", "length", "isOption", "isLoose"],
  touch: ["base", "words", "named", "together", "purpose"],
};
/** The lines are drawn so that these shares of the harmless points are flagged, and of the new ones called decided. */
const [FALSE_ALARMS, NEW_DOUBTED] = [0.035, 0.27];

function isCited({ document, decision, option }, { evidence }) {
  const [start_line, end_line] = option
    ? [option.start, option.end]
    : [decision.choicePassages[0]?.start, decision.choicePassages.at(-1)?.end];
  const entry = { repo_name: document.repoName, source_file: document.path, start_line, end_line };
  return evidence.some((place) => isIn(entry, place) && touches(entry, place.lines));
}

const [plans, designs] = [[], []];
for (const { config, planSets, designPlans } of corpora) {
  const settings = lore.loadSettings(config);
  const all = await lore.readWorkspace(settings, settings.repos, new lore.Scheduler({}));
  const viewOf = (repo) => ({ ...all, repos: all.repos.filter(({ name }) => name === (repo ?? name)) });
  // A design that was built proposes next to nothing that was rejected, and follows no dead decision of another repo.
  // So its points teach what only looks like a conflict.
  for (const { repo, plan } of designPlans()) {
    const isHarmless = ({ option, document }) => option !== undefined || document.repoName !== repo;
    const weighings = lore.weighPoints(all, lore.planOf(plan));
    designs.push({
      repo,
      hazards: weighings.map(({ candidates }) => lore.hazardsAmong(candidates).filter(isHarmless)),
    });
  }
  for (const set of planSets)
    for (const labelled of labels(set)) {
      const workspace = viewOf(labelled.repo);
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

/** Weights that tell the right candidates of some points from all those of others; `share` of the negatives pass. */
function fitLine(names, share, positives, negatives, moreNegatives = []) {
  const rights = positives.map((candidates) => candidates.filter(({ isRight }) => isRight));
  const wrongs = [...negatives, ...moreNegatives].map((each) =>
    each.map(({ signals }) => ({ signals, isRight: false })),
  );
  const weights = fitAssurance(
    [...rights, ...wrongs].filter(({ length }) => length > 0),
    names,
  );
  const bests = negatives.map((each) => Math.max(...each.map((one) => scoreOf(one, weights)))).sort((a, b) => b - a);
  return { ...weights, base: Number((weights.base - bests[Math.floor(share * bests.length)] - 0.01).toFixed(2)) };
}

function fit(signals, leftOut) {
  const isKept = ({ repo }) => repo !== leftOut;
  const points = plans.filter(isKept).flatMap((plan) => plan.points);
  const split = (holds, field) =>
    [true, false].map((side) => points.filter(({ label }) => holds(label) === side).map((point) => point[field]));
  const built = designs.filter(isKept).flatMap(({ hazards }) => hazards);
  return {
    order: fitOrder(
      points.map(({ all }) => all),
      signals.order,
    ),
    conflict: fitLine(signals.conflict, FALSE_ALARMS, ...split(isConflict, "hazards"), built),
    touch: fitLine(signals.touch, NEW_DOUBTED, ...split(({ label }) => label !== "none", "all")),
  };
}

function leavingEachRepoOut(signals) {
  const answer = (plan, workspace) =>
    lore.respond(lore.resolveConcern, { plan }, workspace, { chars: lore.resolveConcern.defaultBudget }, []);
  return [...new Set(plans.map(({ repo }) => repo))].flatMap((repo) => {
    Object.assign(lore.planWeights, fit(signals, repo));
    return plans
      .filter((plan) => plan.repo === repo)
      .map(({ set, labelled, workspace }) => ({
        set,
        ...judgePlan(labelled, JSON.stringify(answer(labelled.plan, workspace))),
      }));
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
const weights = `${JSON.stringify(fit(SIGNALS), null, 2)}\n`;
if (flags.write) fs.writeFileSync("src/core/search/plan/plan-weights.json", weights);
else console.log(weights);
