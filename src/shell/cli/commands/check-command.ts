import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { LIMITS } from "../../../core/base/limits";
import { invalid, isProblem, type Problem } from "../../../core/base/problem";
import { isPatch } from "../../../core/commands/patch";
import { formatNameOf } from "../../../core/document/layout/paths";
import { decodeText, looksBinary } from "../../../core/document/text/encoding";
import { isConflict } from "../../../core/search/plan/check";
import { resolveConcern } from "../../../core/tools/resolve-concern";
import type { PlanAnswer } from "../../../core/tools/resolve-plan";
import { unlistedRemark } from "../../../core/tools/unread";
import { callTool, type Outcome } from "../../calls";
import { BINARY, readInput, STDIN } from "../../disk/read-file";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { FORMAT_FLAG, printAnnotations } from "../../terminal/github";
import { EXIT, fail, print, printJson, printWarnings } from "../../terminal/terminal";
import { failForNothingRead, failForUnread, locatorFor, reportProblem, sessionOf } from "../read-repos";
import { planAnnotations, planLines } from "../views/plan-lines";
import { checkDiff } from "./check-diff";

/** Past this, a plan is too long in any encoding, and the tool will say so. */
const ENOUGH_BYTES = 8 * LIMITS.planChars;

const refusal = (argument: "plan" | "diff", file: string, fault: string): Problem =>
  invalid(argument, `The ${argument} ${file === STDIN ? "on stdin" : file} ${fault}.`);

export const check: Command = {
  name: "check",
  operands: "[file]",
  summary: "Show the decisions that a plan touches, and its plain conflicts; exits 3 on one. `-` reads stdin",
  flags: [
    { syntax: "--diff", description: "Read a patch, and list the decisions that bear on each of its files; exits 0" },
    {
      syntax: "--repo, --repo-name <name>",
      description: "Check against only this repo; with --diff, the patch's repo",
    },
    JSON_FLAG,
    FORMAT_FLAG,
  ],
  examples: [
    "check docs/design.md",
    "check - --repo billing < plan.md",
    "check docs/design.md --format github",
    "check --diff < change.patch",
  ],
  async run([given], flags) {
    if (given === undefined && !flags["diff"])
      return fail("Name the plan's file, or - for stdin, or give --diff.", EXIT.usage);
    const file = given ?? STDIN;
    const input = await readInput(file, flags["diff"] ? LIMITS.patchBytes : ENOUGH_BYTES);
    if (typeof input === "string") return reportProblem(refusal(flags["diff"] ? "diff" : "plan", file, input), flags);
    if (flags["diff"]) return checkDiff(input, flags);
    const plan = decodeText(input);
    const fault = looksBinary(input)
      ? BINARY
      : isPatch(stripVTControlCharacters(plan)) && "is a patch; give --diff to check one";
    if (fault) return reportProblem(refusal("plan", file, fault), flags);
    const args = { plan, plan_format: formatNameOf(file), repo_name: flags["repoName"] };
    const session = { ...sessionOf(flags), isUnpaged: true };
    const { response, repos, fileCount, isPartial, unlistedRepo } = (await callTool(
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
    printWarnings(unlistedRemark({ unlistedRepo }));
    if (fileCount === 0) return failForNothingRead();
    if (isPartial) return failForUnread();
    if (response.points.length === 0) return fail("The plan has no point to check.", EXIT.usage);
    return response.points.some(({ verdict }) => isConflict(verdict)) ? EXIT.findings : EXIT.fine;
  },
};
