#!/usr/bin/env node
import { logBug } from "./process/log";
import { tuneCompilers } from "./process/v8-flags";

// Zod would compile a parser for each schema, and most are used once or twice. It reads this as it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// A reader that has gone away, be it `head` or an MCP client, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
process.stderr.on("error", () => undefined);

/** The arguments with which clients start the server skip the command-line parser, as clients wait only a second. */
async function main(written: readonly string[]): Promise<void> {
  const args = written.flatMap((arg) => /^(--config)=(.*)/s.exec(arg)?.slice(1) ?? arg);
  const [flag, configFlag, ...rest] = args[0] === "serve" ? args.slice(1) : args;
  const isPlainServer = flag === undefined || (flag === "--config" && configFlag !== undefined && rest.length === 0);
  if (isPlainServer) (await import("./mcp/stdio")).serveStdio(configFlag);
  tuneCompilers();
  // So does the hook, which runs after every edit.
  const options = new Map([1, 3].flatMap((at) => (args[at] === undefined ? [] : [[args[at], args[at + 1]]])));
  const isPlainHook =
    args[0] === "hook" &&
    args.length === 1 + 2 * options.size &&
    [...options.keys()].every((name) => /^--(?:config|client)$/.test(name));
  if (isPlainHook) await (await import("./hook/hook")).runHook(options.get("--config"), options.get("--client"));
  else if (!isPlainServer) process.exitCode = await (await import("./cli/program")).runCommandLine(written);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  logBug(error);
  process.exitCode = 1;
});
