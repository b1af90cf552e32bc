const PURE_LIBRARIES =
  "zod|unified|remark-parse|micromark-util-decode-string|@types/mdast|stemmer|yaml|picomatch|smol-toml|diff|fastest-levenshtein|@exodus/bytes|@types/picomatch|@eslint-community/regexpp";
const WRITER = "^src/shell/install/files/write-file\\.ts$";

/** In each of these folders, a sub-folder or file imports only those before it. */
const ORDER = {
  core: ["kernels", "base", "document", "language", "extract", "register", "search", "present", "tools", "commands"],
  "core/document": ["text", "layout", "formats", "tree", "outline", "navigation"],
  "core/extract": [
    "struck",
    "framings",
    "headings",
    "fields",
    "document",
    "imports",
    "openers",
    "options",
    "decisions",
    "lost-options",
    "changes",
    "open-questions",
    "stores",
  ],
  "core/register": [
    "catalog",
    "unit",
    "sameness",
    "likeness",
    "directory",
    "recency",
    "later",
    "governing",
    "local-ids",
    "across-repos",
    "links",
    "register",
  ],
  "core/present": [
    "budget",
    "pager",
    "excerpt",
    "permalink",
    "citation",
    "snippets",
    "option-excerpt",
    "best-match",
    "matches",
    "matches-page",
    "plan-page",
    "topics",
    "history",
    "overview",
  ],
  shell: [
    "page",
    "process",
    "disk",
    "git",
    "config",
    "workspace",
    "embeddings",
    "calls",
    "mcp",
    "http",
    "terminal",
    "hook",
    "install",
    "cli",
    "main",
  ],
  "shell/install": ["files", "clients", "init", "install"],
  "shell/cli": ["built-page", "read-repos", "views", "commands", "program"],
  "shell/page": ["model", "views", "start"],
};

const anyOf = (half, folders) => `^src/${half}/(${folders.join("|")})(/|\\.ts$)`;

const outOfOrder = Object.entries(ORDER).map(([half, folders]) => `^src/${half}/(?!(${folders.join("|")})[/.])`);

const inOrder = Object.entries(ORDER).flatMap(([half, folders]) =>
  folders.slice(0, -1).map((folder, place) => ({
    name: "folders-in-order",
    comment: `In src/${half}, a folder imports only those before it: ${folders.join(", ")}.`,
    severity: "error",
    from: { path: anyOf(half, [folder]) },
    to: { path: anyOf(half, folders.slice(place + 1)) },
  })),
);

/** test/architecture.test.ts shows each of these rules failing. */
module.exports = {
  forbidden: [
    {
      name: "core-imports-no-shell",
      comment: "The shell calls the core, never the other way round.",
      severity: "error",
      from: { path: "^src/core" },
      to: { path: "^src/shell" },
    },
    {
      name: "core-imports-no-node",
      comment: "The core sees no disk, clock or network.",
      severity: "error",
      from: { path: "^src/core" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "core-imports-only-pure-libraries",
      comment: "An allow list, so that the SDK or a library that does I/O cannot slip in.",
      severity: "error",
      from: { path: "^src/core" },
      to: { path: "node_modules/", pathNot: `node_modules/(${PURE_LIBRARIES})/` },
    },
    ...inOrder,
    {
      name: "every-folder-has-a-place",
      comment: "A folder that is not in ORDER would escape the rule above.",
      severity: "error",
      from: { path: "^src" },
      to: { path: ["^src/(?!core/|shell/)", ...outOfOrder] },
    },
    {
      name: "kernels-have-one-door",
      comment: "Only kernels/index.ts knows that they are WebAssembly.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/core/kernels/" },
      to: { path: "^src/core/kernels/", pathNot: "^src/core/kernels/index\\.ts$" },
    },
    {
      name: "the-page-is-only-printed",
      comment: "It runs in a browser. The program holds it as text, which the build makes.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/shell/page/" },
      to: { path: "^src/shell/page/" },
    },
    {
      name: "no-cycles",
      comment: "Data flows one way.",
      severity: "error",
      from: { path: "^src" },
      to: { circular: true },
    },
    {
      name: "only-install-reaches-the-writer",
      comment:
        "Reading is provably read-only. Only the set-up code, and the entry points that dispatch to it, lead to a write.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/shell/(install/|main\\.ts$|cli/program\\.ts$)" },
      to: { path: WRITER, reachable: true },
    },
    {
      name: "only-the-http-server-has-sockets",
      comment: "It listens. What calls out is embeddings/request.ts, with `fetch`, which ESLint lets no other use.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/shell/(http/|process/loopback\\.ts$)" },
      to: { dependencyTypes: ["core"], path: "^(node:)?(https?|http2|net|tls|dgram|dns)(/|$)" },
    },
    {
      name: "only-one-module-starts-a-process",
      comment: "It starts git, in such a way that a repo's own config can run nothing.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/shell/git/run-git\\.ts$" },
      to: { dependencyTypes: ["core"], path: "^(node:)?(child_process|cluster)$" },
    },
    {
      name: "everything-resolves",
      comment: "An import that cannot be resolved would escape every other rule.",
      severity: "error",
      from: { path: "^src" },
      to: { couldNotResolve: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
      mainFields: ["module", "main", "types"],
    },
  },
};
