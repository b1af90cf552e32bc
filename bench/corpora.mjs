import { execFileSync } from "node:child_process";

import path from "node:path";
import { parseArgs } from "node:util";
import { judgesFor } from "./judging.mjs";
import { BIN, configOf, environmentFor, temporaryFolder } from "./server.mjs";

/** The second corpus is set up as a new user would, with `init` alone. */
function initialised(folder) {
  const config = path.join(temporaryFolder(), "lore-mcp.config.json");
  execFileSync(process.execPath, [BIN, "init", folder, "--config", config], { env: environmentFor(), stdio: "ignore" });
  return config;
}

/** The corpora that the command line names, each with its config, judges and sets of questions; and the flags. */
export function corporaAndFlags(options) {
  const { positionals, values: flags } = parseArgs({ allowPositionals: true, options });
  const [first, second] = positionals.map((folder) => path.resolve(folder));
  if (!first) {
    console.error("Give the folder that holds the repos of bench/corpus.tsv, and if you like that of bench/wild.tsv.");
    process.exit(2);
  }
  const config = configOf([{ "doc-path": path.join(first, "*/docs") }]);
  const corpora = [
    { folder: first, config, ...judgesFor(first), sets: ["questions", "blind", "more-questions"], planSets: ["plans"] },
  ];
  if (second)
    corpora.push({
      config: initialised(second),
      ...judgesFor(second),
      sets: ["wild-questions"],
      planSets: ["wild-plans"],
    });
  return { corpora, flags };
}

/** A question as it is asked: plainly, and where it has other words, with those too. */
export function askingsOf(set, question) {
  const { concern, repo_name, other_words } = question;
  const plain = { row: set, question, args: { concern, repo_name: repo_name ?? undefined } };
  return other_words
    ? [plain, { row: `${set} with other_words`, question, args: { ...plain.args, other_words } }]
    : [plain];
}
