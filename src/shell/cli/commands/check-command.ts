import { createReadStream } from "node:fs";
import path from "node:path";
import { LIMITS } from "../../../core/base/limits";
import { isProblem, type Problem } from "../../../core/base/problem";
import { decodeText, looksBinary } from "../../../core/document/text/encoding";
import { LARGEST_BUDGET } from "../../../core/present/budget";
import { isConflict } from "../../../core/search/plan/verdict";
import { resolveConcern } from "../../../core/tools/resolve-concern";
import type { PlanAnswer } from "../../../core/tools/resolve-plan";
import { callTool, type Outcome } from "../../calls";
import { codeOf } from "../../disk/path-probes";
import { BINARY, readStream, whyUnreadable } from "../../disk/read-file";
import { type Command, type Flags, JSON_FLAG } from "../../terminal/command";
import { FORMAT_FLAG, formatMistake, printAnnotations } from "../../terminal/github";
import { EXIT, fail, print, printJson, printWarnings } from "../../terminal/terminal";
import { locatorFor, reportProblem, sessionOf } from "../read-repos";
import { planAnnotations, planLines } from "../views/plan-lines";

const STDIN = "-";

/** Past this, a plan is too long in any encoding, and the tool will say so. */
const ENOUGH_BYTES = 8 * LIMITS.planChars;
const FAULTS: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder; name one Markdown file" };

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

/** Every page as one answer. The last page's warnings are those of all, without the word that more follow. */
async function checkWhole(plan: string, flags: Flags, cursor?: string): Promise<Outcome<PlanAnswer>> {
  const args = { plan, repo_name: flags["repoName"], max_chars: LARGEST_BUDGET, cursor };
  const page = (await callTool(resolveConcern, args, sessionOf(flags))) as Outcome<PlanAnswer>;
  if (isProblem(page.response) || !page.response.next_cursor) return page;
  const rest = await checkWhole(plan, flags, page.response.next_cursor);
  if (isProblem(rest.response)) return rest;

  return { ...rest, response: { ...rest.response, points: [...page.response.points, ...rest.response.points] } };
}

export const check: Command = {
  name: "check",
  operands: "<file>",
  summary: "Check each point of a plan against what was decided; exits 3 on a conflict. `-` reads stdin",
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
    const { response, repos, fileCount } = await checkWhole(plan, flags);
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
    return response.points.some(({ verdict }) => isConflict(verdict)) ? EXIT.findings : EXIT.fine;
  },
};
