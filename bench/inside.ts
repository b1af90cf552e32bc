// What the fitting scripts need of the program's insides.
export { snippetOf } from "../src/core/present/snippets";
export { assuranceSignals, MATCHES_CHECKED } from "../src/core/search/confidence";
export { default as fitted } from "../src/core/search/weights.json";
export { matchOf } from "../src/core/search/order";
export { retrieve } from "../src/core/search/retrieve";
export { CANDIDATES, inquire } from "../src/core/search/search";
export { resolveConcern } from "../src/core/tools/resolve-concern";
export { respond } from "../src/core/tools/respond";
export { loadSettings } from "../src/shell/config/settings";
export { Scheduler } from "../src/shell/workspace/scheduler";
export { readWorkspace } from "../src/shell/workspace/read-workspace";
export { default as meaningWeights } from "../src/core/search/meaning/meaning-weights.json";
export { textsComparedBy } from "../src/core/search/meaning/vectors";
export { rankingOf } from "../src/shell/embeddings/vectors";
