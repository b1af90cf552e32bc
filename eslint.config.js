import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const OUTLINE_ONLY = "Decisions are read from the outline, so that every format works: use a passage's text and marks.";
const CALLING_OUT = ["fetch", "WebSocket", "EventSource", "XMLHttpRequest"];
const ONE_CALLER = "Only src/shell/embeddings/request.ts calls out.";

export default defineConfig(
  {
    ignores: [
      "dist",
      "build",
      "reports",
      ".stryker-tmp",
      "src/core/kernels/compiled.js",
      "src/shell/cli/built-page.js",
    ],
  },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.{js,mjs,cjs}"],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", performance: "readonly", URL: "readonly" },
    },
  },
  { files: ["**/*.cjs"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // The import rules cannot see globals, which are the other way to a clock or the outside world.
    files: ["src/core/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        "Date",
        "performance",
        "process",
        "console",
        "Buffer",
        "setTimeout",
        ...CALLING_OUT,
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["src/shell/**/*.ts"],
    ignores: ["src/shell/embeddings/request.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        { globals: CALLING_OUT.map((name) => ({ name, message: ONE_CALLER })), checkGlobalObject: true },
      ],
      "no-restricted-syntax": [
        "error",
        ...[
          "MemberExpression[object.name=/^(https?|net)$/][property.name=/^(request|get|connect|createConnection|Socket)$/]",
          "ImportDeclaration[source.value=/^node:(https?|net)$/] > ImportSpecifier[imported.name=/^(request|get|connect|createConnection)$/]",
        ].map((selector) => ({ selector, message: ONE_CALLER })),
      ],
    },
  },
  {
    files: ["src/core/{language,extract,register}/**/*.ts"],
    // These keep a record in a comment or in YAML, or only file a document: by its paths, check boxes or includes.
    ignores: ["**/stores/{memvault,mindvault}.ts", "**/catalog/{evolution,execution-log,listings,spec-tools,stubs}.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/formats/(markdown|rst|asciidoc)", message: OUTLINE_ONLY },
            { regex: "/text/content$", importNames: ["textOf", "lineOf", "wholeText"], message: OUTLINE_ONLY },
          ],
        },
      ],
    },
  },
  // In AssemblyScript a literal can have all of 64 bits.
  { files: ["src/core/kernels/assembly/*.ts"], rules: { "no-loss-of-precision": "off" } },
);
