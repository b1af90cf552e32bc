import { bearsDecisions } from "../extract/document";
import { coverageOf } from "./bm25";
import { assuranceOf, MATCHES_CHECKED } from "./confidence";
import { bestFirst, type Match, putFirst } from "./order";
import { rank, type Ranking, type Rescore, type SearchRequest } from "./search";
import { headingHitsOf } from "./signals";

/** Puts first the answer of the repo that the caller works in, where it has one. */

/** Its own rule binds the caller, so less assurance will do than another repo's answer has. */
const LEAST_ASSURANCE = -1.5;
/** How far the best of the other repos then stands behind it, at the least. */
const LEAD = 2.5;
/** So many of theirs stand among its matches, and the rest after them. */
const OTHERS_NEAR = 2;
const NEARLY_ALL = 0.8;

const assuranceIn = (ranking: Ranking): number =>
  Math.max(...ranking.matches.slice(0, MATCHES_CHECKED).map(({ candidate }) => assuranceOf(ranking, candidate)));

const isInPassing = ({ candidate }: Match): boolean => candidate !== undefined && headingHitsOf(candidate).length === 0;

/** A guide or a proposal binds nobody, so it must not hide what another repo has decided. */
const isSettled = ({ document, decision }: Match, { register }: Ranking): boolean =>
  bearsDecisions(document) && register.holds(decision);

/** A section that is headed by the whole concern goes before a record that has it only in passing. */
function withHeadedFirst(ranking: Ranking): Ranking {
  const { matches, importance } = ranking;
  const [best] = matches;
  const isHeaded = ({ candidate }: Match): boolean =>
    coverageOf(importance.shares, headingHitsOf(candidate)) > NEARLY_ALL;
  const headed = best && isInPassing(best) && matches.slice(0, MATCHES_CHECKED).find(isHeaded);
  return headed ? { ...ranking, matches: putFirst(headed, best, matches) } : ranking;
}

export function ownFirst(
  all: Ranking,
  repoName: string,
  isWanted: SearchRequest["isWanted"],
  rescore?: Rescore,
): Ranking {
  const scoredPassages = all.scoredPassages.filter(({ found }) => found.document.repoName === repoName);
  const own = withHeadedFirst(
    rank({ ...all, scoredPassages }, isWanted, rescore && ((scored) => rescore(scored, repoName))),
  );
  const [best] = own.matches;
  const theirs = { ...all, matches: all.matches.filter(({ document }) => document.repoName !== repoName) };
  const hasAnswer = assuranceIn(own) > LEAST_ASSURANCE || assuranceIn(theirs) <= 0;
  const [rival] = theirs.matches;
  const isOutdone = best && rival && isInPassing(best) && !isInPassing(rival) && best.score < rival.score;
  if (!best || !hasAnswer || isOutdone) return all;

  const others = theirs.matches.filter((match) => !own.matches.some(({ passages }) => passages === match.passages));
  const setBack = Math.max(0, (others[0]?.score ?? 0) - best.score + (isSettled(best, all) ? LEAD : 0));
  const behind = others.map((match): Match => ({ ...match, score: match.score - setBack }));
  const [near, far] = [behind.slice(0, OTHERS_NEAR), behind.slice(OTHERS_NEAR)];
  const floor = own.matches.at(-1)?.score ?? 0;
  return {
    ...all,
    matches: [...own.matches, ...near, ...far.map((match) => ({ ...match, score: Math.min(floor, match.score) }))].sort(
      bestFirst,
    ),
    further: [...own.further, ...all.further.filter(({ found }) => found.document.repoName !== repoName)],
  };
}
