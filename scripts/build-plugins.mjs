// Wraps dist as a Claude Code plugin and as an .mcpb bundle, in build/ or in the folder given.
import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { importSource } from "./import-source.mjs";

const {
  TOOLS,
  AGENT_INSTRUCTIONS,
  SERVER_INSTRUCTIONS,
  SERVER_NAME,
  plainDefinition,
  CLAUDE_EVENTS,
  hookItemOf,
  withoutShell,
} = await importSource(`
    export * from "./src/core/tools/tools";
    export * from "./src/core/tools/guidance";
    export * from "./src/shell/install/clients/server-definition";
    export * from "./src/shell/install/clients/hook";
  `);
const { name, version, description, license, engines, bin } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const about = { name, version, description, license, author: { name: "The lore-mcp authors" } };

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const launchIn = (folder, config) => ({ node: "node", bin: `${folder}/${bin[name]}`, config });

const program = Object.fromEntries(
  ["LICENSE", ...fs.readdirSync("dist", { recursive: true }).map((file) => path.join("dist", file))]
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => [file.replaceAll(path.sep, "/"), fs.readFileSync(file)]),
);

function pluginFiles() {
  const launch = launchIn("${CLAUDE_PLUGIN_ROOT}");
  const setup = { form: withoutShell, events: CLAUDE_EVENTS };
  const hooks = Object.keys(CLAUDE_EVENTS).map((event) => [event, [hookItemOf(setup, event, launch)]]);
  return {
    ...program,
    ".claude-plugin/plugin.json": json(about),
    // Claude Code installs only from a marketplace, so the folder is also one, of a single plugin.
    ".claude-plugin/marketplace.json": json({
      name,
      description,
      owner: about.author,
      plugins: [{ name, description, source: "./" }],
    }),
    ".mcp.json": json({ mcpServers: { [SERVER_NAME]: plainDefinition(launch) } }),
    "hooks/hooks.json": json({ hooks: Object.fromEntries(hooks) }),
    "skills/prior-decisions/SKILL.md": `---
name: prior-decisions
description: Check what the team has already decided and rejected. Use before designing a feature or choosing a dependency, data store, protocol or architecture.
---

${AGENT_INSTRUCTIONS}
`,
  };
}

const bundleManifest = () => ({
  manifest_version: "0.3",
  ...about,
  long_description: SERVER_INSTRUCTIONS,
  server: {
    type: "node",
    entry_point: bin[name],
    mcp_config: plainDefinition(launchIn("${__dirname}", "${user_config.config}")),
  },
  tools: TOOLS.map((tool) => ({ name: tool.name, description: tool.description })),
  prompts_generated: true,
  user_config: {
    config: {
      type: "file",
      title: "Config",
      description: 'A lore-mcp.config.json. Leave it empty for the one that "lore-mcp init --user" wrote.',
      // Without a default, the placeholder itself would be passed on.
      default: "",
    },
  },
  compatibility: { runtimes: { node: engines.node } },
});

const output = process.argv[2] ?? "build";
const plugin = path.join(output, "claude-plugin");
fs.rmSync(plugin, { recursive: true, force: true });
for (const [file, data] of Object.entries(pluginFiles())) {
  fs.mkdirSync(path.dirname(path.join(plugin, file)), { recursive: true });
  fs.writeFileSync(path.join(plugin, file), data);
}
const manifest = strToU8(json(bundleManifest()));
fs.writeFileSync(path.join(output, `${name}.mcpb`), zipSync({ ...program, "manifest.json": manifest }));
