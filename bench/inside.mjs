import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { temporaryFolder } from "./server.mjs";

// Node 20 cannot import TypeScript.
const outfile = path.join(temporaryFolder(), "inside.cjs");
await build({
  entryPoints: ["bench/inside.ts"],
  outfile,
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
});
export const lore = createRequire(import.meta.url)(outfile);
