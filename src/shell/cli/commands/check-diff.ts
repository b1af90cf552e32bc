import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { LIMITS } from "../../../core/base/limits";
import { invalid, isProblem, type Problem } from "../../../core/base/problem";
import { counted } from "../../../core/base/strings";
import { type GoverningView, governingViews, governorsIn } from "../../../core/commands/governors";
import { isRecordOrDesign } from "../../../core/commands/notices";
import { type ChangedFile, changedIn } from "../../../core/commands/patch";
import { formatNameOf } from "../../../core/document/layout/paths";
import { decodeText } from "../../../core/document/text/encoding";
import type { Workspace } from "../../../core/document/tree";
import { unlessEmpty } from "../../../core/present/budget";
import { type TouchView, touchView } from "../../../core/present/plan-page";
import { groundsOf } from "../../../core/search/plan/grounds";
import { planOf } from "../../../core/search/plan/points";
import { touchesOf } from "../../../core/search/plan/touches";
import { chooseRepos } from "../../../core/tools/repos";
import { readingWarnings } from "../../../core/tools/unread";
import { placeOfFile, type Settings } from "../../config/settings";
import { gitFoldersOf } from "../../disk/git-folders";
import { realOrGiven } from "../../disk/path-probes";
import { tooLarge } from "../../disk/read-file";
import { HOOK_CLIENTS, isLoadedBy } from "../../hook/events";
import type { Flags } from "../../terminal/command";
import { type Annotation, asWarning, printAnnotations } from "../../terminal/github";
import { EXIT, type ExitCode, type Line, print, printJson, printWarnings } from "../../terminal/terminal";
import { withSlowFacts } from "../../workspace/on-demand";
import { type Locator, locatorFor, readRepos, reportProblem } from "../read-repos";
import { noticeLineOf, touchLines } from "../views/plan-lines";

/** `check --diff`: the hook's notices, for each file of a patch. */

const refusal = (fault: string): Problem => invalid("diff", fault);

interface FileNotice {
  readonly path: string;
  readonly decisions: readonly GoverningView[];
  readonly touches?: readonly TouchView[] | undefined;
}

/** `top` is the folder that the patch's paths start from. */
function noticeOn(
  { path: file, formerPath, added }: ChangedFile,
  top: string,
  settings: Settings,
  workspace: Workspace,
): FileNotice {
  const [place, former] = [file, formerPath].map((each) => placeOfFile(settings, path.join(top, each)));
  const tree = workspace.repos.find(({ name }) => name === place?.repo.name);
  if (!place || !tree) return { path: file, decisions: [] };
  const paths = [...new Set([place.path, ...(former?.repo === place.repo ? [former.path] : [])])];
  const decisions = governingViews(
    governorsIn(tree, paths, workspace, (each) => isLoadedBy(HOOK_CLIENTS["claude-code"], place.repo.root, each)),
    workspace,
  );
  if (!added || added.length > LIMITS.planChars || !isRecordOrDesign(tree.layout, place.path))
    return { path: file, decisions };
  const grounds = groundsOf(workspace, planOf(added, formatNameOf(file)));
  const touches = touchesOf(grounds)
    .filter(({ document }) => document.repoName !== tree.name || document.path !== place.path)
    .map((each, at) => touchView(each, grounds.register, at === 0));
  return { path: file, decisions, touches };
}

const hasNews = ({ decisions, touches = [] }: FileNotice): boolean => decisions.length + touches.length > 0;

const linesOn = ({ path: file, decisions, touches = [] }: FileNotice, locate: Locator): Line[] => [
  ...(decisions.length > 0 ? [`${file} is covered or named by:`, ...touchLines(decisions, locate)] : []),
  ...(touches.length > 0 ? [`${file} touches:`, ...touchLines(touches, locate)] : []),
];

const annotationOn = ({ path: file, decisions, touches = [] }: FileNotice, top: string): Annotation => ({
  level: "notice",
  file: path.join(top, file),
  line: 1,
  title: "Decisions that bear on this file",
  message: [...decisions, ...touches].map(noticeLineOf).join("\n"),
});

export async function checkDiff(bytes: Uint8Array, flags: Flags): Promise<ExitCode> {
  const changed =
    bytes.length > LIMITS.patchBytes
      ? refusal(`The patch ${tooLarge(LIMITS.patchBytes)}.`)
      : changedIn(stripVTControlCharacters(decodeText(bytes)));
  if (isProblem(changed)) return reportProblem(changed, flags);
  const read = await readRepos(flags);
  if (isProblem(read)) return reportProblem(read, flags);
  const { settings, workspace } = read;
  const name = flags["repoName"];
  const named = typeof name === "string" ? chooseRepos("all", name, settings.repos, undefined) : undefined;
  if (named && isProblem(named)) return reportProblem(named, flags);
  const repo = named?.repos[0] ?? settings.current;
  if (!repo || !settings.repos.includes(repo))
    return reportProblem(
      refusal("It is not known which configured repo the patch is of. Run this in that repo, or name it with --repo."),
      flags,
    );

  const root = realOrGiven(repo.root);
  const top = gitFoldersOf(root)?.top ?? root;
  const files = await withSlowFacts(workspace, (informed) =>
    changed.map((each) => noticeOn(each, top, settings, informed)),
  );
  const warnings = [...settings.warnings, ...readingWarnings(workspace), ...workspace.unshared];
  const summary = `Decisions bear on ${files.filter(hasNews).length} of ${counted(files.length, "changed file")}.`;
  if (flags.json) printJson({ files, warnings: unlessEmpty(warnings) });
  else if (flags["format"]) {
    printAnnotations(
      [...files.filter(hasNews).map((file) => annotationOn(file, top)), ...warnings.map(asWarning)],
      [summary],
    );
  } else {
    print([...files.flatMap((file) => linesOn(file, locatorFor(settings.repos))), summary]);
    printWarnings(warnings);
  }
  return EXIT.fine;
}
