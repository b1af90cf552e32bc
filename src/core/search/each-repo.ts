import { groupBy } from "../base/collections";
import { assuranceOf } from "./confidence";
import { bestFirst, type Match, order } from "./order";
import { retrieve } from "./retrieve";
import { type Inquiry, type Ranking, type Request, scoreAll } from "./search";

const CANDIDATES_IN_A_REPO = 16;
/** A repo's best match stands alone, with no rival to be judged against, so less assurance will do than for `high`. */
const LEAST_ASSURANCE = -2;

/** The best match of each repo that has one. */
export function bestOfEachRepo(inquiry: Inquiry, isWanted: Request["isWanted"]): Ranking {
  const repos = [...groupBy(inquiry.leads, ({ mentions }) => mentions.document.repoName)];
  const matches = repos.flatMap(([repoName, leads]): Match[] => {
    const { candidates } = retrieve(leads, CANDIDATES_IN_A_REPO, isWanted);
    const ordered = order(scoreAll(inquiry, candidates), inquiry.register, isWanted);
    const isAbout = ordered.slice(0, 2).some(({ candidate }) => assuranceOf(inquiry, candidate) > LEAST_ASSURANCE);
    return isAbout ? ordered.filter(({ document }) => document.repoName === repoName).slice(0, 1) : [];
  });
  return { ...inquiry, matches: matches.sort(bestFirst), further: [] };
}
