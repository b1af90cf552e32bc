import path from "node:path";
import { isProblem } from "../../../core/base/problem";
import { draftAdr } from "../../../core/commands/draft/draft";
import { soleCatalog } from "../../../core/tools/repos";
import { settingsFor } from "../../calls";
import { namesIn } from "../../disk/path-probes";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { EXIT, fail, print, printError, printJson, shortPath } from "../../terminal/terminal";
import { readAlone } from "../../workspace/read-workspace";
import { Scheduler } from "../../workspace/scheduler";
import { reportProblem, sessionOf } from "../read-repos";

function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const draft: Command = {
  name: "draft",
  operands: "<title...>",
  summary: "Print a new ADR in the current repo's convention, and on stderr the path to save it at",
  flags: [
    { syntax: "--supersedes <adr>", description: "The ADR that it replaces, by id, file name or path" },
    JSON_FLAG,
  ],
  examples: ['draft "Store money as whole cents"', 'draft "Use Postgres for sessions" --supersedes ADR-004'],
  async run(words, flags) {
    const settings = settingsFor(sessionOf(flags));
    if (isProblem(settings)) return reportProblem(settings, flags);
    const { current } = settings;
    if (!current || current.format)
      return fail("The working directory is in no repo. Run this inside the repo that the ADR is for.");
    const catalog = soleCatalog(await readAlone(settings, [current], new Scheduler(sessionOf(flags))));
    const supersedes = typeof flags["supersedes"] === "string" ? flags["supersedes"] : undefined;
    const drafted = isProblem(catalog)
      ? catalog
      : draftAdr(catalog, {
          title: words.join(" "),
          date: localDate(),
          supersedes,
          namesIn: (folder) => namesIn(path.join(current.root, folder)),
        });
    if (isProblem(drafted)) return reportProblem(drafted, flags);

    const { path: source_file, text, isEntry, advice } = drafted;
    if (flags.json) {
      printJson({ repo_name: current.name, source_file, text, append: isEntry, advice: advice[0] && advice });
    } else {
      print([text.trimEnd()]);
      printError([
        `${isEntry ? "Add it to" : "Save it as"} ${shortPath(path.join(current.root, source_file))}`,
        ...advice,
      ]);
    }
    return EXIT.fine;
  },
};
