// Scores the checking of plans, and one answer for each repo. docs/figures.md defines each figure.
// Usage: npm run bench:plans -- CORPUS [WILD] [--misses]
import { corporaAndFlags } from "./corpora.mjs";
import { flagsOnDesigns, scorePlans, scoreSurveys } from "./plan-judging.mjs";
import { startServer } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ misses: { type: "boolean" } });

for (const corpus of corpora) {
  const server = await startServer(corpus.config);
  for (const set of corpus.planSets) console.log(JSON.stringify(await scorePlans(server, set, flags.misses)));
  if (corpus === corpora[0]) console.log(JSON.stringify(await scoreSurveys(server, corpus, flags.misses)));
  if (corpus === corpora[0]) console.log(JSON.stringify(await flagsOnDesigns(server, corpus)));
  server.stop();
}
