import type { Command } from "../../terminal/command";
import { EXIT, fail } from "../../terminal/terminal";

export const serve: Command = {
  name: "serve",
  summary: "Serve MCP on stdio, or over HTTP at /mcp",
  flags: [
    { syntax: "--http <[host:]port>", description: "Listen here; any host but loopback needs tokens in the config" },
    {
      syntax: "--allow-host <name>",
      description: "Also accept this name in Host and Origin; may be repeated",
      isRepeatable: true,
    },
  ],
  examples: ["serve", "serve --http 7345", "serve --http 0.0.0.0:7345 --allow-host host.docker.internal"],
  async run(_, { http, allowHost, config }) {
    if (typeof http !== "string") {
      if (allowHost) return fail("--allow-host goes with --http.", EXIT.usage);
      (await import("../../mcp/stdio")).serveStdio(config);
      return EXIT.fine;
    }
    const { parseAddress, serveHttp } = await import("../../http/serve");
    const address = parseAddress(http);
    if (!address)
      return fail(`--http takes PORT or HOST:PORT, such as 7345 or 127.0.0.1:7345, not "${http}".`, EXIT.usage);

    const refusal = await serveHttp({
      address,
      allowedHosts: typeof allowHost === "object" ? allowHost : [],
      configFlag: config,
    });
    return refusal ? fail(refusal) : EXIT.fine;
  },
};
