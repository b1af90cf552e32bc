import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { upTo } from "../../base/pattern";
import { oneLine } from "../../base/strings";
import { tokensOf } from "../../document/navigation";
import { tokensIn, wordsIn } from "../../document/text/tokens";
import { Decision, decisionsIn } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { type LostOption, optionsIn } from "../../extract/lost-options";
import { affirmedIn } from "../../language/denial";
import { STOP_WORDS } from "../../language/lexicon";
import { type Proposal, proposalsIn, reliesOn } from "../../language/proposals";
import { isDead, isInForce, type Status } from "../../language/statuses";
import { authorityOf, isSameDecision } from "../../register/sameness";
import { unitOf } from "../../register/unit";
import { includesWhole } from "../query";
import { isFramingToken } from "../terms";
import type { Grounds } from "./grounds";
import type { Point } from "./points";

/** Calls a conflict only where it is plain: a wording that proposes, the thing's own name, and the decision's subject. */

/** An option that lost, or a decision that no longer holds. */
export interface Conflict {
  readonly document: Document;
  readonly decision: Decision;
  readonly option?: LostOption;
}

/** One of the names by which an option, or what a decision chose, may be proposed. */
interface Name extends Conflict {
  readonly tokens: readonly number[];
  /** Those that are each a whole word, written as a product is. */
  readonly products: readonly number[];
  /** In lower case, where it is one word of several parts, which mean nothing apart or in another order. */
  readonly spelling: string | undefined;
}

/** "For hosting" is a remark on "Heroku", but "Add a label" is no name without "to all gateways". */
const REMARK_BEGINS = / \(|[;:—–]|[,)](?= |$)|(?<=\p{Lu}\S{0,40}) (?:for|as|to) /u;
const BETWEEN_NAMES = / \/ |(?<=\p{L}{3})\/(?=\p{L}{3})| or /u;
/** Written as a product is: with a capital, or with a digit or a dot inside. */
const PROPER_WORD = /\p{Lu}|\p{L}\d|\p{L}\.\p{L}/u;
/** A qualified name or a call, whose parts are no products. */
const IN_CODE = /\p{L}[(<]|\.\p{Lu}|(?:\p{Ll}\p{Lu}.*){2}/u;
const [SHORT_CLAUSE_WORDS, LONG_CLAUSE_WORDS, WORDS_PER_SHARED] = [8, 9, 5];
/** So plainly a product that the words after it only describe it: "Pico.css", "ANTLR4", "LineSpark". */
const OPENS_WITH_A_PRODUCT = /^\p{Lu}\p{L}*(?:\p{Ll}\p{Lu}\p{Ll}|\d|\.\p{Ll})[\w.]*(?= )/u;
/** "Heroku, because it is cheap", "Hosting: Heroku", "Heroku for hosting". */
const NAMED_OUTRIGHT = /^(?:[^:]{1,100}: )?(\S+(?: \S+){0,2}?)(?:,? because| for |(?<=: .*)\.?$)/;

/** "Managed Postgres (Neon / Supabase)" has three. */
function aliasesOf(name: string): string[] {
  const inBrackets = / \(([^()]{1,100})\)/.exec(name)?.[1]?.split(/, | ?\/ ?| or /) ?? [];
  const products = inBrackets.filter((remark) => remark.split(" ").every((word) => PROPER_WORD.test(word)));
  const parts = upTo(name, REMARK_BEGINS).split(BETWEEN_NAMES);
  // "Inline bucket/key/endpoint" is one thing, and "key" is no name of it.
  const isList = parts.every((part) => PROPER_WORD.test(part)) || parts.every((part) => !part.includes(" "));
  return [
    ...(isList ? parts : [parts.join(" ")]),
    ...(OPENS_WITH_A_PRODUCT.exec(name) ?? []),
    ...(inBrackets.length > 1 ? products : []),
  ];
}

/** Any plan has these, and any name may end in one of the last. */
const GENERAL = new Set(
  tokensIn(`use adopt add introduce keep stay continue plan design proposal decision draft step task change goal
  overview summary only option alternative approach library package framework tool`),
);
/** What lost in the product may well serve in a test or a demo. */
const SIDE_WORK = new Set(
  tokensIn("test fixture mock demo sample example tutorial prototype spike benchmark throwaway"),
);

const tellingIn = (text: string): number[] =>
  wordsIn(text).flatMap(({ text: word, token }) =>
    STOP_WORDS.has(word) || GENERAL.has(token) || /^(?:\d+|[a-z])$/.test(word) ? [] : token,
  );

/** What a decision chose, without what it names only to turn it down. */
const chosenBy = memo(
  ({ title, statement }: Decision): ReadonlySet<number> =>
    new Set(tellingIn(`${affirmedIn(title)} ${affirmedIn(statement)}`)),
);

const subjectOf = memo(
  ({ title, statement, parent }: Decision): ReadonlySet<number> =>
    new Set(tellingIn(`${title} ${statement} ${parent?.title ?? ""}`)),
);

const wordsOf = memo(
  ({ document, passages }: Decision): ReadonlySet<number> =>
    new Set(tokensOf(document.outline, passages[0]?.index ?? 0, passages.at(-1)?.index)),
);

function spelled(alias: string): Pick<Name, "tokens" | "products" | "spelling"> {
  const words = alias.split(" ").filter((word) => tellingIn(word).length > 0);
  const [only = "", another] = words;
  return {
    tokens: tellingIn(alias),
    products: words.filter((word) => PROPER_WORD.test(word) && tokensIn(word).length === 1).flatMap(tokensIn),
    spelling: another === undefined && tokensIn(only).length > 1 ? only.toLowerCase() : undefined,
  };
}

const namesIn = memo((document: Document): Name[] => {
  const lost = optionsIn(document).options.flatMap((option) => {
    const { owner: decision, verdict, name } = option;
    // "Snapshots without Litestream" is proposed only with its denial, which words cannot check.
    const isPlain =
      decision && verdict === "rejected" && affirmedIn(upTo(name, REMARK_BEGINS)) === upTo(name, REMARK_BEGINS);
    return isPlain ? aliasesOf(name).map((alias) => ({ document, decision, option, ...spelled(alias) })) : [];
  });
  const chosen = decisionsIn(document).flatMap((decision) => {
    const objects = [decision.title, decision.statement].flatMap((text) => [
      ...proposalsIn(text).flatMap((proposal) => proposal.objects),
      ...(NAMED_OUTRIGHT.exec(text)?.slice(1) ?? []),
    ]);
    return objects.flatMap(aliasesOf).map((alias) => ({ document, decision, ...spelled(alias) }));
  });
  return [...lost, ...chosen];
});

/** The first reading of every decision and option takes seconds, so it is done a document at a time. */
export function* readingNames(documents: readonly Document[]): Generator<string> {
  for (const document of documents) if (namesIn(document)) yield document.repoName;
}

/** The words of one proposal, to be held against names. */
class Proposing {
  /** Those of what it would bring in. */
  readonly proposed: ReadonlySet<number>;
  private readonly said: readonly number[];
  private readonly proper: ReadonlySet<number>;

  /** `setting` is what the plan says that it is about. */
  constructor(
    private readonly proposal: Proposal,
    private readonly setting: string,
  ) {
    const { clause, objects } = proposal;
    this.said = tellingIn(clause);
    this.proposed = new Set(objects.flatMap(tellingIn));
    const words = clause.split(" ");
    const isTitleCase =
      2 * words.filter((word) => /^\p{Lu}\p{Ll}+$/u.test(word)).length > Math.max(words.length, SHORT_CLAUSE_WORDS);
    const products = objects
      .flatMap((object) => object.split(" "))
      .filter((word) => PROPER_WORD.test(word) && !IN_CODE.test(word));
    this.proper = new Set(isTitleCase ? [] : products.flatMap(tellingIn));
  }

  /** All of the name, though a product's may lack the words that it shares with what `holds` in its place. */
  names({ tokens, products, spelling }: Name, holds?: Decision): boolean {
    const spells = (text: string): boolean => includesWhole(text.toLowerCase(), spelling ?? "");
    if (spelling)
      return this.proposal.objects.some(spells) && !(holds && spells(affirmedIn(`${holds.title}. ${holds.statement}`)));
    const own = tokens.filter((token) => !holds || !chosenBy(holds).has(token));
    const wanted = own.every((token) => products.includes(token) && this.proper.has(token)) ? own : tokens;
    // Its words stand together and in order, with at most one other among them.
    const isSaidAt = (at: number): boolean =>
      this.said
        .slice(at, at + wanted.length + 1)
        .filter((token) => wanted.includes(token))
        .join()
        .startsWith(wanted.join());
    return own.some((token) => this.proposed.has(token)) && this.said.some((_, at) => isSaidAt(at));
  }

  isAbout({ tokens, decision, option }: Name): boolean {
    const [subject, chosen] = [subjectOf(decision), chosenBy(decision)];
    const isOther = (token: number): boolean =>
      !tokens.includes(token) || (chosen.has(token) && !this.proposed.has(token));
    const rest = [...new Set(this.said)].filter((token) => isOther(token) && !isFramingToken(token));
    if (rest.some((token) => SIDE_WORK.has(token) && !subject.has(token))) return false;
    // A long clause has the common words of a name, and some of the subject, by chance.
    if (rest.length > LONG_CLAUSE_WORDS && !tokens.every((token) => this.proper.has(token))) return false;
    const isBare = rest.every((token) => token === this.proposal.verb);
    const purpose = (isBare ? tellingIn(this.setting).filter(isOther) : rest).filter(
      (token) => token !== this.proposal.verb,
    );

    const shared = purpose.filter((token) => subject.has(token)).length;
    if (purpose.length === 0 || shared * (isBare ? purpose.length : WORDS_PER_SHARED) >= purpose.length) return true;
    // A common word may be an option's name by chance, so for that only the subject will do.
    const isDistinct =
      tokens.length > 1 || tokens.some((token) => this.proper.has(token)) || option?.inProse === undefined;
    return isDistinct && 2 * rest.filter((token) => wordsOf(decision).has(token)).length >= rest.length && !isBare;
  }
}

export function conflictFinder({
  plan,
  documents,
  register,
  citedIn,
}: Grounds): (point: Point) => Conflict | undefined {
  // In lower case, "KeyDB" is one word.
  const names = documents
    .flatMap(namesIn)
    .flatMap((name) => [...name.tokens, ...tokensIn(name.spelling ?? "")].map((token) => ({ token, name })));
  const byToken = groupBy(names, ({ token }) => token);
  const inView = new Set(documents);
  const statusOf = (decision: Decision): Status | undefined => register.standingOf(decision).status;
  const cited = new Set(plan.outline.passages.flatMap(citedIn).flatMap(({ records }) => records));

  /** A plan that is, or that cites, a decision's successor knows that it has ended. */
  function isOver(decision: Decision): boolean {
    const next = register.currentSuccessorOf(decision);
    const isThePlan = next && !inView.has(next.document) && next.document.repoName === decision.document.repoName;
    return (
      isDead(statusOf(decision)) &&
      !register.isDraft(decision.document) &&
      !isThePlan &&
      !(next?.decision && cited.has(next.decision))
    );
  }

  function isPlain(name: Name, proposing: Proposing): boolean {
    const { document, decision, option } = name;
    const isItself = !option || decision.written.status === "rejected";
    if (
      !proposing.names(name, isItself ? undefined : decision) ||
      !proposing.isAbout(name) ||
      register.isDraft(document)
    )
      return false;
    if (option) return isItself ? statusOf(decision) === "rejected" : isInForce(statusOf(decision));
    return isOver(decision) && proposing.names(name, register.currentSuccessorOf(decision)?.decision);
  }

  function namedBy(proposing: Proposing): Name | undefined {
    const candidates = [
      ...new Set([...proposing.proposed].flatMap((token) => byToken.get(token)?.map(({ name }) => name) ?? [])),
    ];
    const [conflict] = candidates
      .filter((name) => isPlain(name, proposing))
      .sort((a, b) => authorityOf(unitOf(b.decision)) - authorityOf(unitOf(a.decision)));
    const isChosenElsewhere = (other: Name): boolean =>
      !other.option &&
      other.document.repoName === conflict?.document.repoName &&
      other.document !== conflict.document &&
      other.tokens.some(
        (token) => conflict.tokens.includes(token) && !(conflict.option && chosenBy(conflict.decision).has(token)),
      ) &&
      proposing.names(other) &&
      proposing.isAbout(other) &&
      !isDead(statusOf(other.decision));
    const isLiftedElsewhere = ({ option, decision }: Name): boolean =>
      option !== undefined &&
      conflict?.option !== undefined &&
      decision.written.status !== "rejected" &&
      isDead(statusOf(decision)) &&
      isSameDecision(decision, conflict.decision);
    return candidates.some((other) => isChosenElsewhere(other) || isLiftedElsewhere(other)) ? undefined : conflict;
  }

  function reliedOn({ passage, text }: Point): Conflict | undefined {
    const dead = citedIn(passage).find(
      ({ mention, records: [only, another] }) =>
        only &&
        !another &&
        text.includes(oneLine(mention.record?.written ?? "")) &&
        isOver(only) &&
        reliesOn(passage.text, mention),
    )?.records[0];
    return dead && { document: dead.document, decision: dead };
  }

  return (point) =>
    reliedOn(point) ??
    proposalsIn(point.text)
      .map((proposal) => namedBy(new Proposing(proposal, `${point.heading} ${plan.purpose}`)))
      .find(Boolean);
}
