// Writes the config's JSON Schema from the zod one, to lore-mcp.schema.json or to the file given.
import fs from "node:fs";
import { build } from "esbuild";

const SOURCE = `
  import { toJSONSchema } from "zod";
  import { configSchema } from "./src/shell/config/schema";
  export default toJSONSchema(configSchema, { target: "draft-7" });
`;

// Node 20 cannot import TypeScript.
const { outputFiles } = await build({
  stdin: { contents: SOURCE, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
});
const { default: schema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
fs.writeFileSync(process.argv[2] ?? "lore-mcp.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
