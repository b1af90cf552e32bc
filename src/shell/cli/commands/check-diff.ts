import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { parsePatch, type StructuredPatch } from "diff";
import { LIMITS } from "../../../core/base/limits";
import { invalid, isProblem, type Problem } from "../../../core/base/problem";
import { clip, counted } from "../../../core/base/strings";
import { isRecordOrDesign } from "../../../core/commands/notices";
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
import { type GoverningView, governingViews, governorsIn } from "../../../core/commands/governors";

/** `check --diff`: the hook's notices, for each file of a patch. */

/** As `git diff`, `git show`, `git format-patch` and `diff -u` begin. A plan may quote a patch further down. */
export const isPatch = (text: string): boolean =>
  /^\s*(?:(?:commit|From) [\da-f]{40}[^]*?\n)?(?:diff -\S|--- \S.*\r?\n\+\+\+ .*\r?\n@@ )/.test(
    stripVTControlCharacters(text),
  );

interface ChangedFile {
  readonly path: string;
  readonly formerPath: string;
  /** The text of a file that was added. */
  readonly added: string | undefined;
}

const refusal = (fault: string): Problem => invalid("diff", fault);

function changedIn(written: string): ChangedFile[] | Problem {
  const text = stripVTControlCharacters(written);
  const advice = 'Pipe "git diff" into it, or leave --diff out to check a plan.';
  let patches: StructuredPatch[];
  try {
    patches = parsePatch(text).filter(({ oldFileName, newFileName }) => oldFileName ?? newFileName);
  } catch (error) {
    return refusal(`The input is not a whole patch (${clip((error as Error).message)}). ${advice}`);
  }
  if (patches.length === 0 && text.trim() !== "") return refusal(`The input is not a patch. ${advice}`);
  const hasPrefixes = !/^diff --git (.+) \1\r?$/m.test(text);
  return patches.map(({ oldFileName, newFileName, isCreate, isRename, isCopy, hunks }) => {
    // The parser gives a rename its prefixes, whether the patch has them or not.
    const prefix = hasPrefixes || ((isRename ?? isCopy) && hunks.length === 0) ? /^[abciow12]\// : /^/;
    const [former, present] = [oldFileName, newFileName].map((name) =>
      name === "/dev/null" ? undefined : name?.replace(prefix, ""),
    );
    const lines = hunks.flatMap((hunk) => hunk.lines).flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
    const file = present ?? former ?? "";
    return {
      path: file,
      formerPath: former ?? file,
      added: (isCreate ?? former === undefined) ? lines.join("\n") : undefined,
    };
  });
}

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
      : changedIn(decodeText(bytes));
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
