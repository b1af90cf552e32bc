import type * as z from "zod";
import { isProblem } from "../../../core/base/problem";
import { listConcerns } from "../../../core/tools/list-concerns";
import { listFeatures } from "../../../core/tools/list-features";
import { queryContext } from "../../../core/tools/query-context";
import { resolveConcern } from "../../../core/tools/resolve-concern";
import type { Answer, CommonArguments, Tool } from "../../../core/tools/tool";
import { callTool } from "../../calls";
import { type Command, type Flag, JSON_FLAG } from "../../terminal/command";
import { EXIT, type Line, print, printError, printJson, printWarnings } from "../../terminal/terminal";
import { type Locator, locatorFor, reportProblem, sessionOf } from "../read-repos";
import { contextLines } from "../views/context-lines";
import { concernLines, featureLines } from "../views/list-lines";
import { nearestLines, resolutionLines } from "../views/resolution-lines";

interface ToolCommand<Body extends Answer> extends Pick<Command, "name" | "operands" | "examples"> {
  readonly tool: Tool<CommonArguments, Body>;
  /** The arguments that operands supply. Every other argument of the tool becomes a flag. */
  readonly fromOperands: (operands: readonly string[]) => Record<string, string | undefined>;
  readonly lines: (body: Body, locate: Locator) => Line[];
  readonly foundNothing?: (body: Body) => boolean;
}

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

function flagFor([name, schema]: [string, z.ZodType]): Flag {
  const isSwitch = schema.safeParse(true).success;
  const short = name === "repo_name" ? "--repo, " : "";
  return {
    syntax: `${short}--${name.replaceAll("_", "-")}${isSwitch ? "" : " <value>"}`,
    description: schema.description ?? (schema as z.ZodOptional<z.ZodType>).unwrap().description ?? "",
  };
}

function commandFor<Body extends Answer & { next_cursor?: string | undefined }>({
  tool,
  fromOperands,
  lines,
  foundNothing,
  ...command
}: ToolCommand<Body>): Command {
  const flagged = Object.entries<z.ZodType>(tool.input.shape).filter(([name]) => !(name in fromOperands([])));
  return {
    ...command,
    summary: `${tool.title} (${tool.name})`,
    flags: [...flagged.map(flagFor), JSON_FLAG],
    async run(operands, flags) {
      const args = {
        ...Object.fromEntries(flagged.map(([name]) => [name, flags[camelCase(name)]])),
        ...fromOperands(operands),
      };
      const { response, repos } = await callTool(tool, args, sessionOf(flags));
      if (isProblem(response)) {
        const code = reportProblem(response, flags);
        if (!flags.json) printError(nearestLines(response, locatorFor(repos)));
        return code;
      }
      if (flags.json) printJson(response);
      else {
        print(lines(response, locatorFor(repos)));
        printWarnings(response.warnings);
        if (response.next_cursor) printError([`For more, add: --cursor ${response.next_cursor}`]);
      }
      return foundNothing?.(response) ? EXIT.failed : EXIT.fine;
    },
  };
}

export const TOOL_COMMANDS: readonly Command[] = [
  commandFor({
    tool: listConcerns,
    name: "concerns",
    examples: ["concerns", "concerns --repo billing --filter auth"],
    fromOperands: () => ({}),
    lines: concernLines,
    foundNothing: ({ concerns }) => concerns.length === 0,
  }),
  commandFor({
    tool: resolveConcern,
    name: "resolve",
    operands: "<concern...>",
    examples: [
      "resolve rate limiting",
      "resolve database --per-repo",
      "resolve src/billing/invoice.ts",
      'resolve "how do we store money?" --status accepted',
    ],
    fromOperands: (words) => ({ concern: words.join(" "), plan: undefined, plan_format: undefined }),
    lines: (body, locate) => ("matches" in body ? resolutionLines(body, locate) : []),
  }),
  commandFor({
    tool: listFeatures,
    name: "features",
    operands: "<repo>",
    examples: ["features billing"],
    fromOperands: ([repo_name]) => ({ repo_name }),
    lines: featureLines,
  }),
  commandFor({
    tool: queryContext,
    name: "context",
    operands: "<repo> [feature]",
    examples: [
      "context billing invoice-export --phase design",
      "context billing --source-file CLAUDE.md --start-line 1 --end-line 20",
    ],
    fromOperands: ([repo_name, feature_id]) => ({ repo_name, feature_id }),
    lines: contextLines,
  }),
];
