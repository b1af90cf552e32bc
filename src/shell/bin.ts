import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";

/** Runs the bundled program from the bytecode that the build made of it, which spares each start the compiling. */

type Program = (load: NodeJS.Require, folder: string) => void;

// V8 itself refuses the bytecode of another version or other flags, but does not check for another machine's.
const bytecode = path.join(__dirname, `program-${process.version}-${process.platform}-${process.arch}.bytecode`);
const filename = path.join(__dirname, "program.js");
const cachedData = fs.existsSync(bytecode) ? fs.readFileSync(bytecode) : undefined;
const script = new vm.Script(fs.readFileSync(filename, "utf8"), { filename, cachedData });
if (process.env["LORE_MCP_LOG"] === "debug" && script.cachedDataRejected !== false)
  process.stderr.write("lore-mcp: compiling from source, as the build was for another Node or other flags\n");
(script.runInThisContext() as Program)(require, __dirname);
