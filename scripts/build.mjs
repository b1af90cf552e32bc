// Bundles the bin. Code splitting keeps what `initialize` needs apart from what is loaded on the first call.
import fs from "node:fs";
import { build } from "esbuild";

const BIN = "dist/lore-mcp.js";

fs.rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { "lore-mcp": "src/shell/main.ts", worker: "src/shell/thread/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // jsonc-parser's main entry is a UMD module, which cannot be bundled.
  mainFields: ["module", "main"],
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  logLevel: "warning",
});
fs.writeFileSync(BIN, `#!/usr/bin/env node\n${fs.readFileSync(BIN, "utf8")}`);
fs.chmodSync(BIN, 0o755);
