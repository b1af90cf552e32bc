import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { build } from "esbuild";

/** The exports of a module, given as text, that imports from src. Node 20 cannot import TypeScript. */
export async function importSource(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    platform: "node",
    format: "cjs",
    mainFields: ["module", "main"],
    write: false,
  });
  const module = {};
  compileFunction(outputFiles[0].text, ["module", "require"])(module, createRequire(import.meta.url));
  return module.exports;
}
