import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { serverAddition } from "../../src/shell/install/clients/additions";
import { allClients } from "../../src/shell/install/clients/clients";
import { wordsOf } from "../../src/shell/install/clients/hook";
import { shellQuoted } from "../../src/shell/process/shell-quoted";
import { jsonEditor } from "../../src/shell/install/files/json-editor";
import { parseSettings } from "../../src/shell/install/files/settings-file";

const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " /* c,} */ ", " // c,}\n", "\n// c\n  ");
const commentedObject = fc
  .tuple(fc.array(fc.tuple(gap, gap, fc.constantFrom("1", '"//"', "{}", "[\n]")), { minLength: 1 }), fc.boolean(), gap)
  .map(([items, hasTrailingComma, last]) => {
    const properties = items.map(([before, after, value], index) => `${before}"k${index}":${value}${after}`);
    return `{${properties.join(",")}${hasTrailingComma ? "," : ""}${last}}`;
  });
const comments = (text: string) => text.match(/\/[/*] c/g);

test("JSON: adding a key and removing it gives back the text", () => {
  fc.assert(
    fc.property(commentedObject, (text) => {
      const added = jsonEditor.set(text, ["ours"], { a: [1] });
      expect(parseSettings("a.json", added).value).toEqual({ ...parse(text), ours: { a: [1] } });
      expect(jsonEditor.remove(added, ["ours"])).toBe(text);
    }),
    { numRuns: 2000 },
  );
});

test("JSON: removing any key keeps the others and every comment", () => {
  fc.assert(
    fc.property(commentedObject, fc.nat(3), (text, index) => {
      const removed = jsonEditor.remove(text, [`k${index}`]);
      expect(parseSettings("a.json", removed).value).toEqual({ ...parse(text), [`k${index}`]: undefined });
      expect(comments(removed)).toEqual(comments(text));
    }),
    { numRuns: 2000 },
  );
});

const codex = serverAddition(
  allClients().find(({ name }) => name === "codex"),
  "config.toml",
);
const toml = (text: string) => parseSettings("config.toml", text);

test.each([
  {
    form: "a table with a sub-table",
    before: `[mcp_servers."lore-mcp"] # a\ncommand = 'o#ld' # b\nargs = [\n  "x",\n]\nrequired = true\n\n[mcp_servers.lore-mcp.env]\nK = "v"\n\n# c\n[next]\n`,
    added: `[mcp_servers."lore-mcp"] # a\ncommand = "C:\\\\node" # b\nargs = ["bin"]\nrequired = true\n\n[mcp_servers.lore-mcp.env]\nK = "v"\nLORE_MCP_CONFIG = "cfg"\n\n# c\n[next]\n`,
    removed: "\n# c\n[next]\n",
  },
  {
    form: "an inline table",
    before: `[mcp_servers]\nlore-mcp = { command = "old", wait = 2 } # a\nother = {command="x"}\n`,
    added: `[mcp_servers]\nlore-mcp = { command = "C:\\\\node", wait = 2, args = ["bin"], env = { LORE_MCP_CONFIG = "cfg" } } # a\nother = {command="x"}\n`,
    removed: `[mcp_servers]\nother = {command="x"}\n`,
  },
  {
    form: "dotted keys",
    before: `mcp_servers.lore-mcp.command = "old"\nmodel = "m"`,
    added: `mcp_servers.lore-mcp.command = "C:\\\\node"\nmcp_servers.lore-mcp.args = ["bin"]\nmcp_servers.lore-mcp.env = { LORE_MCP_CONFIG = "cfg" }\nmodel = "m"`,
    removed: `model = "m"`,
  },
  {
    form: "the first of inline servers, over several lines",
    before: `mcp_servers = { # a\r\n\tlore-mcp = {}, # b\r\n\tother = {wait=1_000},\r\n}\t# c\r\n`,
    added: `mcp_servers = { # a\r\n\tlore-mcp = { command = "C:\\\\node", args = ["bin"], env = { LORE_MCP_CONFIG = "cfg" } }, # b\r\n\tother = {wait=1_000},\r\n}\t# c\r\n`,
    removed: `mcp_servers = { # a\r\n\t # b\r\n\tother = {wait=1_000},\r\n}\t# c\r\n`,
  },
  {
    form: "only a sub-table",
    before: `a\t=\t"😀"\t# a\n[mcp_servers.lore-mcp.env] # b\n# c\n`,
    added: `a\t=\t"😀"\t# a\n[mcp_servers.lore-mcp.env] # b\nLORE_MCP_CONFIG = "cfg"\n# c\n\n[mcp_servers.lore-mcp]\ncommand = "C:\\\\node"\nargs = ["bin"]\n`,
    removed: `a\t=\t"😀"\t# a\n# c\n`,
  },
])("TOML: an entry written as $form is updated and removed", ({ before, added, removed }) => {
  expect(codex.add(toml(before), { node: "C:\\node", bin: "bin", config: "cfg" })).toBe(added);
  expect(codex.remove(toml(added))).toBe(removed);
});

test("a quoted word is read back as it was", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ minLength: 1 })), (words) => {
      expect(wordsOf(words.map((word) => shellQuoted(word, "linux")).join(" "))).toEqual(words);
    }),
  );
});

test("on Windows a path gets forward slashes, and double quotes when it needs them", () => {
  const paths = ["C:\\Program Files\\node.exe", "C:\\lore\\bin.js"];
  expect(paths.map((path) => shellQuoted(path, "win32"))).toEqual(['"C:/Program Files/node.exe"', "C:/lore/bin.js"]);
});
