// Fits the ranking's weights, and scores each repo's questions with weights that were fitted without that repo.
// Usage: npm run bench:fit -- CORPUS [WILD] [--write] [--signals]
import fs from "node:fs";
import { askingsOf, corporaAndFlags } from "./corpora.mjs";
import { fitAssurance, fitOrder, scoreOf, surpriseAt } from "./fitting.mjs";
import { lore } from "./inside.mjs";
import { figuresOf } from "./judging.mjs";
import { labels } from "./server.mjs";

const { corpora, flags } = corporaAndFlags({ write: { type: "boolean" }, signals: { type: "boolean" } });
const SNIPPET_CHARS = 2400;
/** The line between high and low confidence is drawn so that this share of right answers falls below it. */
const HITS_DOUBTED = 0.1;

function candidatesFor({ question, args, workspace, corpus }) {
  const inquiry = lore.inquire(workspace, { concern: args.concern, otherWords: args.other_words?.split(",") });
  return lore.retrieve(inquiry.scoredPassages, lore.CANDIDATES).candidates.map((candidate) => {
    const { repoName, path: file } = candidate.document;
    const answers = question.answers.filter((answer) => answer.repo === repoName && answer.file === file);
    const { snippet } = answers.length > 0 && lore.snippetOf(lore.matchOf({ candidate }), inquiry, SNIPPET_CHARS);
    return {
      signals: inquiry.signalsOf(candidate),
      bonus: inquiry.exactnessOf(candidate),
      assurance: lore.assuranceSignals(inquiry, candidate),
      isRight: answers.some((answer) =>
        corpus.showsDecision({ repo_name: repoName, source_file: file, snippet }, answer),
      ),
    };
  });
}

const examples = [];
for (const corpus of corpora) {
  const settings = lore.loadSettings(corpus.config);
  const all = await lore.readWorkspace(settings, settings.repos, new lore.Scheduler({}));
  const repos = all.repos.map(({ name }) => name);
  const askings = corpus.sets.flatMap((set) => labels(set).flatMap((question) => askingsOf(set, question)));
  for (const asking of askings) {
    const { repo_name, concern } = asking.args;
    const workspace = repo_name ? { ...all, repos: all.repos.filter(({ name }) => name === repo_name) } : all;
    // An undecided concern belongs to no repo, so those are dealt out among them.
    const repo = repo_name ?? asking.question.answers[0]?.repo ?? repos[concern.length % repos.length];
    const example = { ...asking, workspace, corpus, repo };
    examples.push({ ...example, candidates: candidatesFor(example) });
  }
}

const [sample] = examples.flatMap(({ candidates }) => candidates);
const SIGNALS = Object.keys(sample.signals);
const REPOS = [...new Set(examples.map(({ repo }) => repo))];
const candidatesOf = (some) => some.map(({ candidates }) => candidates);
const split = (repo) => [examples.filter((each) => each.repo !== repo), examples.filter((each) => each.repo === repo)];

function fit(some) {
  const order = fitOrder(candidatesOf(some), SIGNALS);
  const pages = some.flatMap(({ candidates, question }) => {
    const page = candidates
      .toSorted((a, b) => scoreOf(b, order) - scoreOf(a, order))
      .slice(0, lore.MATCHES_CHECKED)
      .map(({ assurance, isRight }) => ({ signals: assurance, isRight }));
    // A decided concern without a right match may only lack a label, so it teaches nothing.
    return page.length > 0 && (question.kind === "absent" || page.some(({ isRight }) => isRight)) ? [page] : [];
  });
  const assurance = fitAssurance(pages, Object.keys(sample.assurance));
  const ofHits = pages
    .filter((page) => page.some(({ isRight }) => isRight))
    .map((page) => Math.max(...page.map((match) => scoreOf(match, assurance))))
    .sort((a, b) => a - b);
  const base = Number((assurance.base - ofHits[Math.floor(HITS_DOUBTED * ofHits.length)]).toFixed(2));
  return { order, assurance: { ...assurance, base } };
}

function answer({ row, question, args, workspace, corpus }) {
  const response = lore.respond(lore.resolveConcern, args, workspace, { chars: lore.resolveConcern.defaultBudget }, []);
  return { row, ...corpus.judge(question, JSON.stringify(response)) };
}

/** How surprised weights without some signal are at the right answers of the repos that were left out. */
function surpriseWithout(signal) {
  const names = SIGNALS.filter((name) => name !== signal);
  const surprises = REPOS.map(split).map(([others, own]) =>
    surpriseAt(candidatesOf(own), fitOrder(candidatesOf(others), names)),
  );
  return surprises.reduce((a, b) => a + b);
}

const judged = REPOS.map(split).flatMap(([others, own]) => {
  Object.assign(lore.fitted, fit(others));
  return own.map(answer);
});
for (const row of new Set(examples.map((each) => each.row)))
  console.log(JSON.stringify({ row, ...figuresOf(judged.filter((each) => each.row === row)) }));

if (flags.signals) {
  const withAll = surpriseWithout();
  for (const signal of SIGNALS) console.log(`${signal} earns ${(surpriseWithout(signal) - withAll).toFixed(1)}`);
}
const weights = `${JSON.stringify(fit(examples), null, 2)}\n`;
if (flags.write) fs.writeFileSync("src/core/search/weights.json", weights);
else console.log(weights);
