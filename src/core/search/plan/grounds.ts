import { memo } from "../../base/memo";
import { Passage } from "../../document/outline";
import { textOf } from "../../document/text/content";
import type { Workspace } from "../../document/tree";
import { Decision } from "../../extract/decisions/decisions";
import { bearsDecisions, type Document } from "../../extract/document";
import { type Mention, mentionsIn } from "../../language/mentions";
import { recordsCitedBy } from "../../register/across-repos";
import { catalogOf } from "../../register/catalog/catalog";
import { Likeness, type Profile, profileOfDocument } from "../../register/likeness";
import { type Register, registerOf } from "../../register/register";
import type { Plan } from "./points";

/** What a plan is held against. */
export interface Grounds {
  readonly plan: Plan;
  readonly workspace: Workspace;
  readonly register: Register;
  /** Those that record decisions. The plan's own file, or a copy of it, is no evidence about it. */
  readonly documents: readonly Document[];
  /** How like the plan a text is, from 0 to 1. */
  readonly likenessTo: (text: Profile) => number;
  /** A document's likeness, as a share of the nearest document's. */
  readonly nearnessOf: (document: Document) => number;
  /** The records that a passage of the plan cites, for each of its mentions. */
  readonly citedIn: (passage: Passage) => readonly { mention: Mention; records: readonly Decision[] }[];
}

function isThePlan({ outline }: Document, plan: Plan): boolean {
  const [own, planned] = [outline.index.tokens, plan.outline.index.tokens];
  return own.length === planned.length && own.every((token, at) => token === planned[at]);
}

export function groundsOf(workspace: Workspace, plan: Plan): Grounds {
  const catalogs = workspace.repos.map(catalogOf);
  const documents = catalogs
    .flatMap((catalog) => catalog.documents)
    .filter((each) => bearsDecisions(each) && !isThePlan(each, plan));
  const isOther = new Set(documents);
  const citedIn = memo((passage: Passage) => {
    const { text, marks } = passage.isTooLong ? { text: textOf(plan.outline, passage), marks: [] } : passage;
    return mentionsIn(text, marks).map((mention) => ({
      mention,
      records: recordsCitedBy(catalogs, mention, workspace.currentRepo).filter(({ document }) => isOther.has(document)),
    }));
  });
  const likenessTo = new Likeness(documents).to(profileOfDocument(plan));
  const likenessOf = memo((document: Document) => likenessTo(profileOfDocument(document)));
  const nearest = documents.reduce((most, document) => Math.max(most, likenessOf(document)), Number.MIN_VALUE);
  const nearnessOf = (document: Document): number => likenessOf(document) / nearest;
  return { plan, workspace, register: registerOf(workspace), documents, likenessTo, nearnessOf, citedIn };
}
