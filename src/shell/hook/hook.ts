import { createReadStream } from "node:fs";
import { LIMITS } from "../../core/base/limits";
import { isProblem } from "../../core/base/problem";
import { editNotice, type Hearer, isRecordOrDesign, planNotice } from "../../core/commands/notices";
import { formatNameOf } from "../../core/document/layout/paths";
import { decodeText } from "../../core/document/text/encoding";
import type { PlanAnswer } from "../../core/tools/resolve-plan";
import { loadSettings, placeOfFile, type Settings } from "../config/settings";
import { expandHome, isFolder, resolveGiven, statOf } from "../disk/path-probes";
import { readStream, readText } from "../disk/read-file";
import { hurryGit } from "../git/run-git";
import { timeUntil } from "../process/deadline";
import { logBug } from "../process/log";
import { printJson, printWarnings } from "../terminal/terminal";
import { followerFor } from "../workspace/boundary";
import { readLayout } from "../workspace/list-repo";
import { composeBrief } from "./brief";
import { type Edit, eventOf, HOOK_CLIENTS, type HookClient, type HookEvent, isLoadedBy } from "./events";
import { decisionsGoverning } from "./governing";

/** The command `hook`. It only adds context, and in any doubt or haste it says nothing. */

/** Both lie inside the ten seconds that `install` gives the hook. */
const DEADLINE_MS = { edit: 3000, all: 8000 };

/** Reads the end of the transcript, and only once there is something to say. */
async function heardIn(transcript: string | undefined): Promise<Hearer["hasHeard"]> {
  const stats = transcript === undefined ? undefined : statOf(expandHome(transcript));
  if (transcript === undefined || !stats?.isFile()) return () => false;
  const stream = createReadStream(expandHome(transcript), { start: Math.max(0, stats.size - LIMITS.transcriptBytes) });
  const bytes = await readStream(stream, LIMITS.transcriptBytes).catch(() => Buffer.alloc(0));
  return (text) => bytes.includes(text) || bytes.includes(JSON.stringify(text).slice(1, -1));
}

async function isToBeChecked({ file, isNew, isPlan }: Edit, settings: Settings): Promise<boolean> {
  const place = isNew && !isPlan ? placeOfFile(settings, file) : undefined;
  if (!place) return isPlan;
  return isRecordOrDesign((await readLayout(place.repo, followerFor(place.repo))).layout, place.path);
}

async function noticeOfPlan(plan: string, file: string, event: HookEvent, settings: Settings): Promise<string> {
  // An edit needs none of the tools, and is not kept waiting while they load.
  const [{ callTool }, { resolveConcern }] = [
    await import("../calls"),
    await import("../../core/tools/resolve-concern"),
  ];
  const session = { configFlag: settings.location?.path, isUnpaged: true };
  const { response } = await callTool(resolveConcern, { plan, plan_format: formatNameOf(file) }, session);
  if (isProblem(response)) return "";
  return planNotice(response as PlanAnswer, {
    repoName: settings.current?.name,
    hasHeard: await heardIn(event.transcript),
  });
}

async function noticeOfEdits(
  edits: readonly Edit[],
  event: HookEvent,
  client: HookClient,
  settings: Settings,
): Promise<string> {
  const places = edits.slice(0, LIMITS.filesInAnEdit).flatMap(({ file }) => placeOfFile(settings, file) ?? []);
  const repo = places[0]?.repo;
  if (!repo) return "";
  const own = places.filter((place) => place.repo.root === repo.root);
  const paths = [...new Set(own.map((place) => place.path))];
  const views = await decisionsGoverning(repo, paths, (file) => isLoadedBy(client, repo.root, file), DEADLINE_MS.edit);
  if (views.length === 0) return "";
  return editNotice(paths, views, { repoName: settings.current?.name, hasHeard: await heardIn(event.transcript) });
}

async function contextFor(event: HookEvent, client: HookClient, configFlag: string | undefined): Promise<string> {
  if (!event.isStart && event.plan === undefined && event.edits.length === 0) return "";
  const settings = loadSettings(configFlag);
  if (isProblem(settings)) return "";
  if (event.isStart) return settings.repos.length > 0 || settings.current ? composeBrief(settings) : "";
  hurryGit();
  if (event.plan !== undefined) return noticeOfPlan(event.plan, "", event, settings);
  for (const edit of event.edits)
    if (await isToBeChecked(edit, settings))
      return noticeOfPlan(edit.text ?? readText(edit.file).text ?? "", edit.file, event, settings);
  return noticeOfEdits(event.edits, event, client, settings);
}

export async function runHook(configFlag: string | undefined, clientName: string | undefined): Promise<void> {
  const timer = setTimeout(() => process.exit(0), timeUntil(DEADLINE_MS.all));
  try {
    const event = eventOf(decodeText(await readStream(process.stdin, LIMITS.eventBytes)), clientName);
    const { client, folder, name } = event;
    if (!client) return printWarnings([`--client takes one of ${Object.keys(HOOK_CLIENTS).join(", ")}.`]);
    const config = configFlag && resolveGiven(configFlag);
    // Some clients start a hook in their own folder.
    if (folder !== undefined && isFolder(folder)) process.chdir(folder);
    const context = await contextFor(event, client, config);
    if (context !== "" && performance.now() < DEADLINE_MS.all) printJson(client.reply(context, name));
  } catch (error) {
    logBug(error);
  } finally {
    clearTimeout(timer);
  }
}
