// Writes the config's JSON Schema from the zod one, to lore-mcp.schema.json or to the file given.
import fs from "node:fs";
import { importSource } from "./import-source.mjs";

const SOURCE = `
  import { toJSONSchema } from "zod";
  import { configSchema } from "./src/shell/config/schema";
  export default toJSONSchema(configSchema, { target: "draft-7" });
`;

const { default: schema } = await importSource(SOURCE);
fs.writeFileSync(process.argv[2] ?? "lore-mcp.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
