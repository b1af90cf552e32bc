const PURE_LIBRARIES =
  "zod|unified|remark-parse|remark-gfm|mdast-util-to-string|@types/mdast|stemmer|yaml|fastest-levenshtein";
const WRITER = "^src/shell/setup/write-file\\.ts$";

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
    {
      name: "no-cycles",
      comment: "Data flows one way.",
      severity: "error",
      from: { path: "^src" },
      to: { circular: true },
    },
    {
      name: "only-setup-reaches-the-writer",
      comment:
        "Reading is provably read-only. Only the set-up code, and the entry points that dispatch to it, lead to a write.",
      severity: "error",
      from: { path: "^src", pathNot: "^src/shell/(setup/|main\\.ts$|cli/program\\.ts$|cli/commands/index\\.ts$)" },
      to: { path: WRITER, reachable: true },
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
