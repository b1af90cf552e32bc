// What bench/fit.mjs needs of the program's insides.
export { snippetOf } from "../src/core/answers/snippet";
export { assuranceSignals, MATCHES_CHECKED } from "../src/core/search/confidence";
export { default as fitted } from "../src/core/search/fitted.json";
export { matchOf } from "../src/core/search/order";
export { retrieve } from "../src/core/search/retrieve";
export { CANDIDATES, inquire } from "../src/core/search/search";
export { resolveConcern } from "../src/core/tools/resolve-concern";
export { respond } from "../src/core/tools/respond";
export { loadSettings } from "../src/shell/config/settings";
export { Pace } from "../src/shell/workspace/pace";
export { readWorkspace } from "../src/shell/workspace/workspace";
