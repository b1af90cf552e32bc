// Bundles the script and styles of the register's page into one module of text, which the program imports.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { build } from "esbuild";

async function assetOf(entry) {
  const { outputFiles } = await build({
    entryPoints: [`src/shell/page/${entry}`],
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    write: false,
    logLevel: "warning",
  });
  const text = outputFiles[0].text.trim();
  return JSON.stringify({ text, hash: createHash("sha256").update(text).digest("base64") });
}

export async function buildPage() {
  const [script, style] = await Promise.all(["start.ts", "styles/page.css"].map(assetOf));
  fs.writeFileSync("src/shell/cli/built-page.js", `export const SCRIPT = ${script};\nexport const STYLE = ${style};\n`);
}
