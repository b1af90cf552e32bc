// Bundles the program, compiles it to V8's bytecode, and adds the small bin that loads both.
import fs from "node:fs";
import v8 from "node:v8";
import vm from "node:vm";
import { build } from "esbuild";

const BIN = "dist/lore-mcp.js";
const PROGRAM = "dist/program.js";

const bundle = (entry, outfile, options) =>
  build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    // jsonc-parser's main entry is a UMD module, which cannot be bundled.
    mainFields: ["module", "main"],
    logLevel: "warning",
    ...options,
  });

/** V8 would otherwise leave out each function that has not run yet. The flags must be as at run time when it is saved. */
function bytecodeOf(file) {
  v8.setFlagsFromString("--no-lazy");
  const script = new vm.Script(fs.readFileSync(file, "utf8"));
  v8.setFlagsFromString("--lazy");
  return script.createCachedData();
}

fs.rmSync("dist", { recursive: true, force: true });
await Promise.all([
  bundle("src/shell/bin.ts", BIN, { banner: { js: "#!/usr/bin/env node" } }),
  bundle("src/shell/thread/worker.ts", "dist/worker.js"),
  // A module behind `import()` is in the same file, but still runs only when it is first asked for.
  bundle("src/shell/main.ts", PROGRAM, {
    supported: { "dynamic-import": false },
    banner: { js: "(function (require, __dirname) {" },
    footer: { js: "})" },
  }),
]);
fs.chmodSync(BIN, 0o755);
// Node 20 can keep bytecode only for a script, not for an ES module.
fs.writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
fs.writeFileSync(`dist/program-${process.version}-${process.platform}-${process.arch}.bytecode`, bytecodeOf(PROGRAM));
