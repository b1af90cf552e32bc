import { groupBy } from "../base/collections";
import type { Unit } from "../register/unit";
import { assuranceOf } from "./confidence";
import { bestFirst, type Match, order } from "./order";
import { retrieve } from "./retrieve";
import { type Inquiry, type Ranking, type Rescore, scoreAll, type SearchRequest } from "./search";

const CANDIDATES_IN_A_REPO = 16;
/** A repo's best match stands alone, with no rival to be judged against, so less assurance will do than for `high`. */
const LEAST_ASSURANCE = -2;

/** The question is what a repo does as a rule. A decision of the whole repo gains on a feature's, and a convention more. */
const [REPO_WIDE, CONVENTION] = [1.5, 3];

function gainOf({ document, decision }: Unit): number {
  if (document.kind === "conventions") return CONVENTION;
  return decision && document.featureId === undefined ? REPO_WIDE : 0;
}

/** "What does each of our repos use for this?" is no concern about repos. */
export const withoutTheRepos = (concern: string): string =>
  concern.replace(
    /\b(each|which|all|every|our|across) (?:repo(?:s|sitory|sitories)?|projects?|teams?|services?)\b/gi,
    "$1",
  );

/** The best match of each repo that has one. */
export function bestOfEachRepo(inquiry: Inquiry, isWanted: SearchRequest["isWanted"], rescore?: Rescore): Ranking {
  const repos = [...groupBy(inquiry.scoredPassages, ({ found }) => found.document.repoName)];
  const matches = repos.flatMap(([repoName, scoredPassages]): Match[] => {
    const { candidates } = retrieve(scoredPassages, CANDIDATES_IN_A_REPO, isWanted);
    const scored = scoreAll(inquiry, candidates).map(({ candidate, score }) => ({
      candidate,
      score: score + gainOf(candidate),
    }));
    const ordered = order(scored, inquiry.register, isWanted);
    const isAbout = ordered.slice(0, 2).some(({ candidate }) => assuranceOf(inquiry, candidate) > LEAST_ASSURANCE);
    if (!isAbout) return [];
    const best = rescore ? order(rescore(scored, repoName), inquiry.register, isWanted) : ordered;
    return best.filter(({ document }) => document.repoName === repoName).slice(0, 1);
  });
  return { ...inquiry, matches: matches.sort(bestFirst), further: [] };
}
