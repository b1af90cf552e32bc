// Scores the answers by words alone, and with the embeddings endpoint that the environment names.
// Usage: LORE_MCP_EMBEDDINGS_URL=… npm run bench:meaning -- CORPUS [WILD]
import { askingsOf, corporaAndFlags } from "./corpora.mjs";
import { figuresOf, median } from "./judging.mjs";
import { scorePlans, scoreSurveys } from "./plan-judging.mjs";
import { labels, startServer } from "./server.mjs";

const { corpora } = corporaAndFlags({});
const url = process.env.LORE_MCP_EMBEDDINGS_URL;
if (!url) {
  console.error("Set LORE_MCP_EMBEDDINGS_URL to the endpoint that is to be measured.");
  process.exit(2);
}

/** A server that counts the time of its calls, and those that fell back to words. */
async function watched(config, endpoint) {
  process.env.LORE_MCP_EMBEDDINGS_URL = endpoint;
  const server = await startServer(config);
  const calls = [];
  return {
    stop: server.stop,
    async call(name, args) {
      const started = performance.now();
      const response = await server.call(name, args);
      const hasFailed = JSON.parse(response).warnings?.some((warning) => warning.includes("embeddings endpoint"));
      calls.push({ ms: Math.round(performance.now() - started), hasFailed });
      return response;
    },
    /** Of the calls since it was last asked. */
    costs() {
      const since = calls.splice(0);
      return { median_ms: median(since.map(({ ms }) => ms)), fell_back: since.filter((each) => each.hasFailed).length };
    },
  };
}

async function scoreQuestions(server, row, askings, { judge }) {
  const judged = [];
  for (const { question, args } of askings.filter((asking) => asking.row === row))
    judged.push(judge(question, await server.call("resolve_concern", args)));
  return { row, ...figuresOf(judged) };
}

for (const corpus of corpora) {
  const servers = { words: await watched(corpus.config, ""), meaning: await watched(corpus.config, url) };
  const askings = corpus.sets.flatMap((set) => labels(set).flatMap((question) => askingsOf(set, question)));
  const scorers = [
    ...corpus.planSets.map((set) => (server) => scorePlans(server, set)),
    ...(corpus === corpora[0] ? [(server) => scoreSurveys(server, corpus)] : []),
    ...[...new Set(askings.map(({ row }) => row))].map(
      (row) => (server) => scoreQuestions(server, row, askings, corpus),
    ),
  ];
  for (const score of scorers)
    for (const [by, server] of Object.entries(servers))
      console.log(JSON.stringify({ by, ...(await score(server)), ...server.costs() }));
  for (const server of Object.values(servers)) server.stop();
}
