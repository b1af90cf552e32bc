// What the fitting scripts need of the program's insides.
export { snippetOf } from "../src/core/present/snippets";
export { assuranceSignals, MATCHES_CHECKED } from "../src/core/search/confidence";
export { default as fitted } from "../src/core/search/weights.json";
export { matchOf } from "../src/core/search/order";
export { default as planWeights } from "../src/core/search/plan/plan-weights.json";
export { planOf } from "../src/core/search/plan/points";
export { hazardsAmong } from "../src/core/search/plan/verdict";
export { weighPoints } from "../src/core/search/plan/weighing";
export { retrieve } from "../src/core/search/retrieve";
export { CANDIDATES, inquire } from "../src/core/search/search";
export { resolveConcern } from "../src/core/tools/resolve-concern";
export { respond } from "../src/core/tools/respond";
export { loadSettings } from "../src/shell/config/settings";
export { Scheduler } from "../src/shell/workspace/scheduler";
export { readWorkspace } from "../src/shell/workspace/read-workspace";
export { default as meaningWeights } from "../src/core/search/meaning/meaning-weights.json";
export { withMeaning } from "../src/shell/embeddings/vectors";
