// Chooses what meaning counts beside words, and scores each repo with weights that were chosen without that repo.
// Usage: LORE_MCP_EMBEDDINGS_URL=… npm run bench:fit-meaning -- CORPUS [WILD] [--write]
import fs from "node:fs";
import { askingsOf, corporaAndFlags } from "./corpora.mjs";
import { lore } from "./inside.mjs";
import { figuresOf } from "./judging.mjs";

import { labels } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ write: { type: "boolean" } });
const WEIGHTS = [0, 0.5, 1, 1.5];

/** The response at each of the weights. */
async function responsesTo(args, all) {
  const workspace = { ...all, repos: all.repos.filter(({ name }) => name === (args.repo_name ?? name)) };
  const budget = { chars: lore.resolveConcern.defaultBudget };
  const { compare, faults } = await lore.rankingOf(
    lore.textsComparedBy((compare) => lore.respond(lore.resolveConcern, args, workspace, budget, [], compare)),
  );
  if (faults) throw new Error(faults[0]);
  return WEIGHTS.map((weight) => {
    for (const name of Object.keys(lore.meaningWeights)) lore.meaningWeights[name] = weight;
    return JSON.stringify(lore.respond(lore.resolveConcern, args, workspace, budget, [], compare));
  });
}

const examples = [];
for (const { config, sets, judge } of corpora) {
  const settings = lore.loadSettings(config);
  const all = await lore.readWorkspace(settings, settings.repos, new lore.Scheduler({}));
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

  console.log(JSON.stringify({ row, by: "words", ...figuresOf(own.map(({ judged }) => judged[0])) }));
  console.log(
    JSON.stringify({
      row,
      by: "meaning",
      ...figuresOf(own.map(({ judged, name, repo }) => judged[bestFor(name, repo)])),
    }),
  );
}
const chosen = Object.fromEntries(Object.keys(lore.meaningWeights).map((name) => [name, WEIGHTS[bestFor(name)]]));
const weights = `${JSON.stringify(chosen, null, 2)}\n`;
if (flags.write) fs.writeFileSync("src/core/search/meaning/meaning-weights.json", weights);
else console.log(weights);
