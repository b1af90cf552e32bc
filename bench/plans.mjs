// Scores the checking of plans, and one answer for each repo. docs/figures.md defines each figure.
// Usage: npm run bench:plans -- CORPUS [WILD] [--misses]
import { corporaAndFlags } from "./corpora.mjs";
import { median, share } from "./judging.mjs";
import { judgePlan, planFigures } from "./plan-judging.mjs";
import { labels, startServer } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ misses: { type: "boolean" } });

async function scorePlans(server, row) {
  const judged = [];
  for (const labelled of labels(row)) {
    const args = { plan: labelled.plan, repo_name: labelled.repo ?? undefined };
    judged.push(judgePlan(labelled, await server.call("resolve_concern", args)));
  }
  return { row, ...planFigures(judged, flags.misses) };
}

async function scoreSurveys(server, { showsDecision }) {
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
  const missed = flags.misses && (({ concern, repo }) => console.error(`repos_shown: ${concern} in ${repo}`));
  return { row: "surveys", repos_shown: share(repos, ({ isShown }) => isShown, missed), survey_chars: median(sizes) };
}

for (const corpus of corpora) {
  const server = await startServer(corpus.config);
  for (const set of corpus.planSets) console.log(JSON.stringify(await scorePlans(server, set)));
  if (corpus === corpora[0]) console.log(JSON.stringify(await scoreSurveys(server, corpus)));
  server.stop();
}
