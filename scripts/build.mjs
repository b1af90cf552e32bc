// Bundles the program into one file.
import fs from "node:fs";
import { build } from "esbuild";

const BIN = "dist/lore-mcp.js";

fs.rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/shell/main.ts"],
  outfile: BIN,
  bundle: true,
  minify: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  // jsonc-parser's main entry is a UMD module, which cannot be bundled.
  mainFields: ["module", "main"],
  // A module behind `import()` is in the same file, but still runs only when it is first asked for.
  supported: { "dynamic-import": false },
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
fs.chmodSync(BIN, 0o755);
// Node starts a script sooner than an ES module.
fs.writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
