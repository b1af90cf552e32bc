// Runs dependency-cruiser on ./src, and fails also when it saw too little: with a TypeScript that it does not
// support, it finds no modules and passes.
import fs from "node:fs";
import { cruise, format } from "dependency-cruiser";
import rules from "../.dependency-cruiser.cjs";

const { enhancedResolveOptions, ...options } = rules.options;
const { output } = await cruise(
  ["src"],
  { ...options, validate: true, ruleSet: { forbidden: rules.forbidden } },
  enhancedResolveOptions,
);
const report = await format(output, { outputType: "err-long" });
console.log(report.output);

const sources = fs.readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts")).length;
const seen = output.modules.filter(({ source }) => /^src\/.*\.ts$/.test(source)).length;
console.log(`The check saw ${seen} of ${sources} source modules.`);
process.exitCode = report.exitCode > 0 || seen === 0 || seen < sources ? 1 : 0;
