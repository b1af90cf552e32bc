import path from "node:path";
import { isProblem } from "../../../core/base/problem";
import { field, parseJson } from "../../../core/base/structured";
import { readConfig } from "../../config/parse";
import { locateConfig } from "../../config/settings";
import { realOrGiven, realPathOf } from "../../disk/path-probes";
import { shellQuoted } from "../../process/shell-quoted";
import { isRefusal, readTextFile } from "../files/text-file";
import type { Launch } from "./server-definition";

/** The caches of npx, pnpm dlx, yarn dlx and bunx. */
const RUNNER_CACHE = /^.*[/\\](?:_npx[/\\][^/\\]+|dlx[/\\][^/\\]+|dlx-\d+|bunx-\d+-[^/\\]+)(?=[/\\])/;

/** Homebrew deletes the versioned folder at each upgrade, but keeps a link to the current one. */
export function lastingNode(node: string): string {
  const link = node.replace(/([/\\])Cellar([/\\]node[^/\\]*)[/\\][^/\\]+/, "$1opt$2");
  return realPathOf(link) === node ? link : node;
}

/** npx records what it was asked to run. The package is in no registry, so its name alone would fetch a stranger's. */
function lastingInstall(cache: string): string {
  const manifest = readTextFile(path.join(cache, "package.json"));
  const source = field(field(isRefusal(manifest) ? {} : parseJson(manifest.text), "dependencies"), "lore-mcp");
  if (typeof source !== "string" || !/\.(?:tgz|tar\.gz)$/.test(source))
    return "in a clone of lore-mcp that you keep, run\n  npm ci && npm install --global .";
  const tarball = source.startsWith("file:") ? path.resolve(cache, source.slice("file:".length)) : source;
  return `run\n  npm install --global ${shellQuoted(tarball)}`;
}

/** How clients should start this very program, or why they cannot. */
export function launchFor(configFlag: string | undefined): Launch | string {
  const started = path.resolve(process.argv[1] ?? "");
  const bin = realOrGiven(started);
  const node = lastingNode(process.execPath);
  const cache = RUNNER_CACHE.exec(bin)?.[0];
  if (cache !== undefined)
    return `lore-mcp is running from an npx cache, which may vanish. For a lasting install, ${lastingInstall(cache)}\nand then "lore-mcp install" again.`;
  if (RUNNER_CACHE.test(node)) return `Node is running from an npx cache, which may vanish. Use an installed Node.`;

  const config = locateConfig(configFlag)?.path;
  const read = config === undefined ? {} : readConfig(config);
  return isProblem(read) ? read.message : { node, bin, config };
}
