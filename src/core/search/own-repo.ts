import { assuranceOf, MATCHES_CHECKED } from "./confidence";
import { bestFirst, type Match } from "./order";
import { rank, type Ranking, type Rescore, type SearchRequest } from "./search";

/** Puts first the answer of the repo that the caller works in, where it has one. */

/** Its own rule binds the caller, so less assurance will do than another repo's answer has. */
const LEAST_ASSURANCE = -1.5;
/** How far the best of the other repos then stands behind it, at the least. */
const LEAD = 2.5;
/** So many of theirs stand among its matches, and the rest after them. */
const OTHERS_NEAR = 2;

const assuranceIn = (ranking: Ranking): number =>
  Math.max(...ranking.matches.slice(0, MATCHES_CHECKED).map(({ candidate }) => assuranceOf(ranking, candidate)));

export function ownFirst(
  all: Ranking,
  repoName: string,
  isWanted: SearchRequest["isWanted"],
  rescore?: Rescore,
): Ranking {
  const scoredPassages = all.scoredPassages.filter(({ found }) => found.document.repoName === repoName);
  const own = rank({ ...all, scoredPassages }, isWanted, rescore && ((scored) => rescore(scored, repoName)));
  const [best] = own.matches;
  const theirs = { ...all, matches: all.matches.filter(({ document }) => document.repoName !== repoName) };
  const hasAnswer = assuranceIn(own) > LEAST_ASSURANCE || assuranceIn(theirs) <= 0;
  if (!best || !hasAnswer) return all;

  const others = theirs.matches.filter((match) => !own.matches.some(({ passages }) => passages === match.passages));
  const setBack = Math.max(0, (others[0]?.score ?? 0) - best.score + LEAD);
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
