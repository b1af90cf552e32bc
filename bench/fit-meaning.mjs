// Chooses what meaning counts beside words, and scores each repo with weights that were chosen without that repo.
// Usage: LORE_MCP_EMBEDDINGS_URL=… npm run bench:fit-meaning -- CORPUS [WILD] [--write]
import fs from "node:fs";
import { askingsOf, corporaAndFlags } from "./corpora.mjs";
import { lore } from "./inside.mjs";
import { figuresOf } from "./judging.mjs";
import { judgePlan, planFigures } from "./plan-judging.mjs";
import { labels } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ write: { type: "boolean" } });
const WEIGHTS = [0, 0.5, 1, 1.5];

/** The response at each of the weights. */
async function responsesTo(args, all) {
  const workspace = { ...all, repos: all.repos.filter(({ name }) => name === (args.repo_name ?? name)) };
  const budget = { chars: lore.resolveConcern.defaultBudget };
  const compare = await lore.withMeaning((compare, faults) => {
    if (faults) throw new Error(faults[0]);
    lore.respond(lore.resolveConcern, args, workspace, budget, [], compare);
    return compare;
  });
  return WEIGHTS.map((weight) => {
    for (const name of Object.keys(lore.meaningWeights)) lore.meaningWeights[name] = weight;
    return JSON.stringify(lore.respond(lore.resolveConcern, args, workspace, budget, [], compare));
  });
}

const examples = [];
for (const { config, sets, planSets, judge } of corpora) {
  const settings = lore.loadSettings(config);
  const all = await lore.readWorkspace(settings, settings.repos, new lore.Scheduler({}));
  for (const row of planSets)
    for (const labelled of labels(row)) {
      const responses = await responsesTo({ plan: labelled.plan, repo_name: labelled.repo ?? undefined }, all);
      const judged = responses.map((response) => judgePlan(labelled, response));
      const merits = judged.map(({ rows }) => rows.filter(({ isShown }) => isShown).length);
      const repo = labelled.repo ?? labelled.points.flatMap(({ evidence }) => evidence)[0].repo;
      examples.push({ row, name: "plan", repo, judged, merits });
    }
  for (const { row, question, args } of sets.flatMap((set) => labels(set).flatMap((each) => askingsOf(set, each)))) {
    const judged = (await responsesTo(args, all)).map((response) => judge(question, response));
    const merits = judged.map(({ rank }) => Number(rank === 1) + Number(rank <= 5));
    examples.push({
      row,
      name: judged[0].isDoubted ? "unsure" : "sure",
      repo: question.answers[0]?.repo,
      judged,
      merits,
    });
  }
}

/** The place of the weight that does best on the examples of one name, apart from those of one repo. */
function bestFor(name, leftOut) {
  const some = examples.filter((each) => each.name === name && each.repo !== leftOut);
  const totals = WEIGHTS.map((_, place) => some.reduce((total, { merits }) => total + merits[place], 0));
  return totals.indexOf(Math.max(...totals));
}

for (const row of new Set(examples.map((each) => each.row))) {
  const own = examples.filter((each) => each.row === row);
  const figures = own[0].name === "plan" ? planFigures : figuresOf;
  console.log(JSON.stringify({ row, by: "words", ...figures(own.map(({ judged }) => judged[0])) }));
  console.log(
    JSON.stringify({
      row,
      by: "meaning",
      ...figures(own.map(({ judged, name, repo }) => judged[bestFor(name, repo)])),
    }),
  );
}
const chosen = Object.fromEntries(Object.keys(lore.meaningWeights).map((name) => [name, WEIGHTS[bestFor(name)]]));
const weights = `${JSON.stringify(chosen, null, 2)}\n`;
if (flags.write) fs.writeFileSync("src/core/search/meaning/meaning-weights.json", weights);
else console.log(weights);
