import { createReadStream } from "node:fs";
import path from "node:path";
import { LIMITS } from "../../../core/base/limits";
import { isProblem, type Problem } from "../../../core/base/problem";
import { formatNameOf } from "../../../core/document/layout/paths";
import { decodeText, looksBinary } from "../../../core/document/text/encoding";
import { isConflict } from "../../../core/search/plan/check";
import { resolveConcern } from "../../../core/tools/resolve-concern";
import type { PlanAnswer } from "../../../core/tools/resolve-plan";
import { callTool, type Outcome } from "../../calls";
import { codeOf } from "../../disk/path-probes";
import { BINARY, readStream, whyUnreadable } from "../../disk/read-file";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { FORMAT_FLAG, formatMistake, printAnnotations } from "../../terminal/github";
import { EXIT, fail, print, printJson, printWarnings } from "../../terminal/terminal";
import { failForUnread, locatorFor, reportProblem, sessionOf } from "../read-repos";
import { planAnnotations, planLines } from "../views/plan-lines";

const STDIN = "-";

/** Past this, a plan is too long in any encoding, and the tool will say so. */
const ENOUGH_BYTES = 8 * LIMITS.planChars;
const FAULTS: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder; name one file" };

/** Reads the plan as a stream, so that a pipe is read as a file is, and an endless one is left early. */
async function readPlan(file: string): Promise<string | Problem> {
  const refusal = (fault: string): Problem => ({
    error: "INVALID_ARGUMENT",
    message: `The plan ${file === STDIN ? "on stdin" : file} ${fault}.`,
    argument: "plan",
  });
  try {
    const bytes = await readStream(file === STDIN ? process.stdin : createReadStream(file), ENOUGH_BYTES);
    return looksBinary(bytes) ? refusal(BINARY) : decodeText(bytes);
  } catch (error) {
    return refusal(FAULTS[codeOf(error)] ?? whyUnreadable(error));
  }
}

export const check: Command = {
  name: "check",
  operands: "<file>",
  summary: "Show the decisions that a plan touches, and its plain conflicts; exits 3 on one. `-` reads stdin",
  flags: [
    { syntax: "--repo, --repo-name <name>", description: "Check against only this repo" },
    JSON_FLAG,
    FORMAT_FLAG,
  ],
  examples: ["check docs/design.md", "check - --repo billing < plan.md", "check docs/design.md --format github"],
  async run([file = STDIN], flags) {
    const mistake = formatMistake(flags);
    if (mistake) return fail(mistake, EXIT.usage);
    const plan = await readPlan(file);
    if (typeof plan !== "string") return reportProblem(plan, flags);
    const args = { plan, plan_format: formatNameOf(file), repo_name: flags["repoName"] };
    const session = { ...sessionOf(flags), isUnpaged: true };
    const { response, repos, fileCount, isPartial } = (await callTool(
      resolveConcern,
      args,
      session,
    )) as Outcome<PlanAnswer>;
    if (isProblem(response)) return reportProblem(response, flags);

    const locate = locatorFor(repos);
    if (flags.json) printJson(response);
    else if (flags["format"])
      printAnnotations(planAnnotations(response, file === STDIN ? undefined : path.resolve(file)));
    else {
      print(planLines(response, file === STDIN ? "stdin" : file, locate));
      printWarnings(response.warnings);
    }
    // A check in CI must not pass by reading nothing.
    if (fileCount === 0) return fail('No document was read, so the plan is not checked. Run "lore-mcp doctor".');
    if (isPartial) return failForUnread();
    if (response.points.length === 0) return fail("The plan has no point to check.", EXIT.usage);
    return response.points.some(({ verdict }) => isConflict(verdict)) ? EXIT.findings : EXIT.fine;
  },
};
