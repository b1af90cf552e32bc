// Bundles the program into dist, with the licences of the packages that it holds.
import fs from "node:fs";
import { build } from "esbuild";
import { buildPage } from "./build-page.mjs";
import { noticesFor } from "./notices.mjs";

/** The SDK loads a JSON Schema compiler at start, for elicitation and output schemas. We use neither. */
const withoutSchemaCompiler = {
  name: "without-schema-compiler",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, () => ({ path: "shims", namespace: "sdk" }));
    onLoad({ filter: /^shims$/, namespace: "sdk" }, () => ({
      contents: "export class DefaultJsonSchemaValidator {}; export const { process } = globalThis;",
    }));
  },
};

await buildPage();
fs.rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { "lore-mcp": "src/shell/main.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // What lies behind `import()` gets its own file, so that the reply to `initialize` does not wait while it is parsed.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  // jsonc-parser's main entry is a UMD module, which cannot be bundled.
  mainFields: ["module", "main"],
  // The CommonJS packages require Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  plugins: [withoutSchemaCompiler],
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});
fs.chmodSync("dist/lore-mcp.js", 0o755);
// So that the folder also runs when it is copied out of the package.
fs.writeFileSync("dist/package.json", '{ "type": "module" }\n');
fs.writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(metafile));
