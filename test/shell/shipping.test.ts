import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cli, environment, PROJECT, scratch, write } from "./helpers";
import { connect } from "./mcp-clients";
import { CONFIG, CONFIGURED, read, readJson } from "./setup-helpers";

/** The words of an entry or a hook, as its host would fill them in. */
const filled = ({ command, args }, placeholder: string, folder: string) => [
  command,
  ...args.map((word) => word.replace(placeholder, folder)),
];

test("the plugin and the bundle hold the program, and the same tools, instructions and hook", async () => {
  const [output, home] = [scratch(), scratch(CONFIGURED)];
  execFileSync(process.execPath, ["scripts/build-plugins.mjs", output], { cwd: PROJECT });

  const plugin = path.join(output, "claude-plugin");
  const inPlugin = (entry) => filled(entry, "${CLAUDE_PLUGIN_ROOT}", plugin);
  const fromPlugin = await connect(home, { command: inPlugin(readJson(plugin, ".mcp.json").mcpServers["lore-mcp"]) });
  expect((await fromPlugin.call("list_concerns")).concerns).toContain("Use Postgres");
  const [node, ...args] = inPlugin(readJson(plugin, "hooks/hooks.json").hooks.SessionStart[0].hooks[0]);
  const input = '{"hook_event_name":"SessionStart"}';
  expect(execFileSync(node, args, { cwd: home, env: environment(home), input, encoding: "utf8" })).toContain(
    "Use Postgres",
  );
  expect(Object.keys(readJson(plugin, "hooks/hooks.json").hooks)).toEqual(["SessionStart", "PostToolUse"]);
  expect(read(plugin, "skills/prior-decisions/SKILL.md")).toContain(cli(["instructions"], home).stdout);

  const bundle = path.join(output, "unpacked");
  write(bundle, unzipSync(fs.readFileSync(path.join(output, "lore-mcp.mcpb"))));
  const { server, tools } = readJson(bundle, "manifest.json");
  expect(server.mcp_config.env).toEqual({ LORE_MCP_CONFIG: "${user_config.config}" });
  const fromBundle = await connect(scratch(), {
    command: filled(server.mcp_config, "${__dirname}", bundle),
    env: { LORE_MCP_CONFIG: path.join(home, CONFIG) },
  });
  expect((await fromBundle.call("list_concerns")).concerns).toContain("Use Postgres");
  expect((await fromBundle.client.listTools()).tools).toMatchObject(tools);
});

test("the build gives the licence of what it bundles, and not of its own tools", () => {
  const notices = read(PROJECT, "dist/THIRD-PARTY-NOTICES.txt");
  for (const name of ["zod", "commander", "@modelcontextprotocol/server"])
    expect(notices).toContain(read(PROJECT, "node_modules", name, "LICENSE").trim());
  expect(notices).toMatch(/^micromark \d/m);
  expect(notices).not.toMatch(/^(?:esbuild|vitest|@modelcontextprotocol\/sdk) \d/m);
});

test("the package builds itself when npx clones it, needs nothing else to run, and ships its changelog", () => {
  const { bin, files, scripts, dependencies } = readJson(PROJECT, "package.json");
  expect([scripts.prepare, bin, dependencies]).toEqual([
    "npm run build",
    { "lore-mcp": "dist/lore-mcp.js" },
    undefined,
  ]);
  expect(files).toEqual(expect.arrayContaining(["dist", "CHANGELOG.md"]));
  expect(files.filter((file) => !fs.existsSync(path.join(PROJECT, file)))).toEqual([]);
  // A host in the lock would send every user's build to that registry.
  expect(read(PROJECT, "package-lock.json")).not.toContain('"resolved"');
});
