import type { Decision } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { shareIn, wordsOfName } from "../../extract/options/names";
import type { Option } from "../../extract/options/option";
import { affirmedIn } from "../../language/denial";
import { isInForce } from "../../language/statuses";
import { isSameDecision } from "../../register/sameness";
import { aliasesOf } from "./aliases";
import { isLifted, isRetold, type Ruling } from "./verdict";
import type { Weighed } from "./weighing";

/** Chooses the few places that a caller must read to judge a point. */

/** An option, else a decision, else the line that tells of a successor. */
export interface Evidence {
  readonly document: Document;
  readonly decision?: Decision | undefined;
  readonly option?: Option | undefined;
  readonly line?: number;
}

const MOST_EVIDENCE = 3;
/** A candidate whose score is further below the best one's than this is not worth the caller's time. */
const REACH = 4;
const ADOPTED_SHARE = 0.5;

/** What holds in its place: the decision that turned an option down, or a dead decision's successor. */
const rivalOf = ({ document, decision, option, status, successor }: Weighed): Evidence[] =>
  option ? (decision && status !== "rejected" ? [{ document, decision }] : []) : successor ? [successor] : [];

function repeats(a: Evidence, b: Evidence): boolean {
  if (a.option || b.option) return a.option === b.option;
  return a.decision && b.decision ? isSameDecision(a.decision, b.decision) : a === b;
}

export function evidenceFor({ verdict, conflict }: Ruling, candidates: readonly Weighed[]): Evidence[] {
  if (verdict === "new") return [];
  const live = candidates.filter((each) => !isLifted(each));
  const near = live.filter(({ score }) => score >= (live[0] as Weighed).score - REACH);
  // Of an option's tellings, the best placed speaks for all.
  const told = near.filter((each, place) => !near.slice(0, place).some((better) => isRetold(better, each)));
  const lead = conflict && (told.find((each) => isRetold(each, conflict)) ?? conflict);
  const adoption = live.filter(
    ({ document, option, name, status, signals }) =>
      conflict?.option &&
      !option &&
      isInForce(status) &&
      document.repoName !== conflict.document.repoName &&
      signals.affirmed > 0 &&
      shareIn(wordsOfName(aliasesOf(conflict.name)[0] ?? ""), wordsOfName(affirmedIn(name))) >= ADOPTED_SHARE,
  );
  const wanted = [
    ...(lead ? [lead, ...rivalOf(lead), ...adoption.slice(0, 1)] : []),
    ...told.flatMap((each) => (each.option ? each : [each, ...rivalOf(each)])),
  ];
  const kept: Evidence[] = [];
  for (const each of wanted)
    if (kept.length < MOST_EVIDENCE && !kept.some((one) => repeats(one, each))) kept.push(each);
  return kept;
}
