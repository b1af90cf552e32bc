import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { passageAt } from "../document/navigation";
import type { Passage } from "../document/outline";
import { bearsDecisions } from "../extract/document";
import { roleOf } from "../extract/headings";
import { optionsIn } from "../extract/lost-options";
import { tokensIn } from "../document/text/tokens";
import type { Unit } from "../register/unit";
import { adjacencyOf } from "./bm25";
import { keyTermsOf } from "./confidence";
import { type Hit, hitsInText, hitsWithin } from "./hits";
import { bestFirst, type Match, order } from "./order";
import { type Candidate, retrieve, type ScoredPassage } from "./retrieve";
import { type Inquiry, type Ranking, type Rescore, scoreAll, type SearchRequest } from "./search";
import { hitsByFieldOf } from "./signals";

/** What each repo has decided about a concern, and which repos only mention it. */

const CANDIDATES_IN_A_REPO = 30;

/** The question is what a repo does as a rule. A decision of the whole repo gains on a feature's, and a convention more. */
const [REPO_WIDE, CONVENTION] = [1.5, 3];

function gainOf({ document, decision }: Unit): number {
  if (document.kind === "conventions") return CONVENTION;
  return decision && document.featureId === undefined ? REPO_WIDE : 0;
}

/** A document need not repeat these: what decides on hosting answers "hosting platform". */
const KINDS_OF_THING = tokensIn("platform tool tooling library provider service");
const LABEL = /^[^:=]{1,40}(?=:| =)/;
const LABEL_WORDS = 3;
const OFTEN = 3;

/** "What does each of our repos use for this?" is no concern about repos. */
export const withoutTheRepos = (concern: string): string =>
  concern.replace(
    /\b(each|which|all|every|our|across) (?:repo(?:s|sitory|sitories)?|projects?|teams?|services?)\b/gi,
    "$1",
  );

/** The terms that a text must have, the weightiest first. "Logging and monitoring" is two such lists. */
function subjectsOf({ query, importance: { shares, mentioned } }: Inquiry): number[][] {
  const key = keyTermsOf(query).filter((term) => mentioned[term]);
  const parts = query.concern.split(/,| and | or /i).map((part) => {
    const tokens = tokensIn(part);
    const own = key.filter((term) => query.terms[term]?.words.every(({ token }) => tokens.includes(token)));
    const telling = own.filter((term) => !KINDS_OF_THING.includes(query.terms[term]?.words[0]?.token ?? 0));
    return (telling.length > 0 ? telling : own).sort((a, b) => (shares[b] as number) - (shares[a] as number));
  });
  // What follows a comma only adds to the question.
  return parts.filter(({ length }, place) => length > 0 && (place === 0 || !query.concern.includes(",")));
}

const isBesideTheChoice = ({ document, passages }: Unit): boolean =>
  ["alternatives", "background"].includes(roleOf((passages[0] as Passage).section)) ||
  optionsIn(document, passages).options.length > 0;

interface Tests {
  readonly isAbout: (candidate: Candidate) => boolean;
  readonly isMention: (scored: ScoredPassage) => boolean;
}

function testsFor(inquiry: Inquiry): Tests {
  const { terms, others } = inquiry.query;
  const subjects = subjectsOf(inquiry);
  const has = (hits: readonly Hit[], term: number): boolean => hits.some(({ form }) => form.terms.includes(term));
  // One word out of a phrase such as "token bucket" will not do.
  const hasOtherWord = (hits: readonly Hit[]): boolean =>
    others.some(({ parts = 1 }, place) => parts === 1 && has(hits, terms.length + place));
  // "Option" may stand for a flag, but not for a feature flag. Of three words or more, one in three may be missing.
  const hasAll = (hits: readonly Hit[], subject: readonly number[]): boolean => {
    const sure = hits.filter(({ form }) => !form.isSynonym || form.terms.length >= Math.min(2, subject.length));
    return 3 * subject.filter((term) => !has(sure, term)).length <= subject.length;
  };
  const asWritten = (hits: readonly Hit[]): Hit[] =>
    hits.filter(({ form }) => !form.isSynonym || form.terms.length > 1);

  /** Whether the passage that led to it is a line such as "Database: PostgreSQL", as rules and overviews list them. */
  const isLabelled = memo((candidate: Candidate): boolean => {
    const { kind, lead, cells, text } = passageAt(candidate.document.outline, candidate.focus);
    const label = kind === "row" ? cells.slice(0, 2).map((cell) => cell.text) : [lead ?? LABEL.exec(text)?.[0] ?? ""];
    return (
      kind !== "heading" &&
      label.some((each) => {
        const hits = tokensIn(each).length <= LABEL_WORDS ? hitsInText(inquiry.query, each) : [];
        return subjects.some((subject) => hasAll(hits, subject));
      })
    );
  });

  /** Whether the concern is what it sets out to decide: it stands in its title, its heading or its first words. */
  function isAbout(candidate: Candidate): boolean {
    const { document, decision, found } = candidate;
    const { name, opening, headings, choice, focus } = hitsByFieldOf(candidate);
    if (!decision && isBesideTheChoice(candidate)) return false;
    const isGuide = document.kind === "docs";
    const heading = found.inLabel.length > 0 ? [...found.inLabel, ...asWritten(headings)] : [];
    if (isGuide && !subjects.some((subject) => hasAll(heading, subject))) return false;
    const titled = decision ? name : isGuide ? found.inLabel : [];
    const named = [...titled, ...asWritten(headings), ...(decision ? asWritten(opening) : [])];
    const isDweltOn = (term: number): boolean =>
      asWritten(found.inText).filter(({ form }) => form.terms.includes(term)).length >= OFTEN || has(titled, term);
    const isInProse = ({ passage }: Hit): boolean => document.outline.blocks.at(passage).kind !== "code";
    const isSubject = (subject: readonly number[]): boolean =>
      hasAll(named, subject) ||
      (has(asWritten(titled), subject[0] as number) && subject.every(isDweltOn)) ||
      (has(asWritten(named), subject[0] as number) &&
        adjacencyOf(asWritten(choice).filter(isInProse), terms.length) > 0) ||
      (decision !== undefined && hasOtherWord(opening) && subject.some((term) => has(choice, term)));
    return (
      subjects.some(isSubject) ||
      (decision !== undefined && hasOtherWord(name)) ||
      (decision?.form !== "record" && bearsDecisions(document) && isLabelled(candidate)) ||
      (document.kind === "conventions" && hasOtherWord(focus))
    );
  }

  function isMention({ found: { inText, inLabel }, passage }: ScoredPassage): boolean {
    const hits = [...hitsWithin(inText, passage, passage), ...inLabel];
    return hasOtherWord(hits) || subjects.some((subject) => hasAll(hits, subject));
  }
  return { isAbout, isMention };
}

export function bestOfEachRepo(inquiry: Inquiry, isWanted: SearchRequest["isWanted"], rescore?: Rescore): Ranking {
  const { register } = inquiry;
  const { isAbout, isMention } = testsFor(inquiry);

  const [matches, mentions]: [Match[], ScoredPassage[]] = [[], []];
  for (const [repoName, scoredPassages] of groupBy(inquiry.scoredPassages, ({ found }) => found.document.repoName)) {
    const candidates = retrieve(scoredPassages, CANDIDATES_IN_A_REPO, isWanted).candidates;
    const scored = scoreAll(inquiry, candidates.filter(isAbout)).map(({ candidate, score }) => ({
      candidate,
      score: score + gainOf(candidate),
    }));
    const ordered = scored.length > 0 ? order(rescore?.(scored, repoName) ?? scored, register, isWanted) : [];
    const best = ordered.find(({ document }) => document.repoName === repoName);
    if (best) matches.push(best);
    else if (candidates.length > 0) mentions.push(...scoredPassages.filter(isMention).slice(0, 1));
  }
  return { ...inquiry, matches: matches.sort(bestFirst), further: [], mentions };
}
