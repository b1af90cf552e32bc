import { interleave } from "../../base/collections";
import { anyOf, pattern } from "../../base/pattern";
import type { Decision } from "../../extract/decisions/decisions";
import { PRODUCTS } from "../../language/lexicon";
import { isRepoDecision } from "../../register/recency";

/** The decisions that any new work in a repo meets: its stores, frameworks, protocols and conventions. */

const OF_EACH_SORT = 2;

interface Sort {
  readonly name: string;
  /** What such a choice is called. */
  readonly words: string;
  /** The vocabulary's kinds of product, by their first names. */
  readonly kinds: readonly string[];
  /** What the vocabulary leaves out: standards, and names that only in a title are no everyday words. */
  readonly others?: string;
}

const SORTS = [
  {
    name: "store",
    words: anyOf`databases?, data ?stores?, storage, persistence, ORM, object store, cache, search engine`,
    kinds: ["database", "orm", "cache store", "search engine", "object storage"],
    others: "mongo",
  },
  {
    name: "framework",
    words: anyOf`frameworks?, (?:programming|implementation) language, runtime(?=:| stack), tech(?:nology)? stack, front-?end(?=:), back-?end(?=:), language(?=:), language (?:choice|and runtime)`,
    kinds: ["programming language", "frontend framework", "web framework", "css framework"],
    others: anyOf`node\.?js, bun, deno, rails, spring, electron, rust, go(?= \d|$), swift`,
  },
  {
    name: "protocol",
    words: anyOf`protocols?, message (?:bus|broker|queue|format), event bus, seriali[sz]ation, wire format, authentication, API (?:style|versioning)`,
    kinds: ["api style", "serialization", "message queue"],
    others: anyOf`restful API, websockets?, signalr, openapi, json-ld, cloudevents, nats, mqtt, amqp, oauth ?2?, oidc,
      openid connect, saml, jwt, mtls, opentelemetry`,
  },
  {
    name: "platform",
    words: anyOf`hosting, infrastructure as code, CI/CD, package manager, build (?:tool|system), deployment (?:model|platform|target)`,
    kinds: [
      "hosting",
      "container orchestration",
      "infrastructure as code",
      "configuration management",
      "ci",
      "build tool",
    ],
    others: anyOf`docker, helm, argo ?cd, pnpm`,
  },
  {
    name: "convention",
    words: anyOf`conventions?, paradigm, architectur(?:e|al) (?:style|pattern), (?:code|coding) (?:style|standards?), naming, licen[cs]e(?=:|$),
      (?:branching|testing|versioning) (?:model|strategy), error handling, (?:directory|project|folder) (?:structure|layout)`,
    kinds: [],
    others: anyOf`hexagonal, ports[ -]and[ -]adapters, clean architecture, (?:modular )?monolith, micro-?services, monorepo, event sourcing,
      cqrs, trunk-based, conventional commits, semantic versioning, semver, tdd, functional (?:core|programming), object-oriented`,
  },
].map(({ name, words, kinds, others }: Sort) => {
  const known = PRODUCTS.filter((each) => kinds.includes(each.kinds[0] ?? "")).flatMap(({ names }) => names);
  const products = [...known.map((product) => product.replaceAll(" ", "[ .]")), others ?? []].flat().join("|");
  return { name, words: pattern`\b${words}\b`, products: pattern`\b(?:${products})\b(?! devops)` };
});

const CHOOSES = pattern`^(?:we )?${anyOf`use, uses, using, adopt, choose, chose, switch to, migrate to, move to, standardi[sz]e on`}\b|\bas (?:the|our)\b|\b${anyOf`choice, selection`}\b`;
const OBLIGES = pattern`\b${anyOf`must, never, always, follows, uses`}\b`;
/** These tell of a piece of work, and not of what now stands. */
const IS_A_CHORE = pattern`\b${anyOf`deprecat\w+, refactor\w*, remov\w+, delet\w+, drop, upgrade, rename, cleanup`}\b|…$`;
/** A long title that names a product is mostly about something else. */
const WORDS_A_POINT = 6;
const FEWEST_WORDS_OF_A_RULE = 5;
const POINTS = {
  sortNamed: 1.5,
  productNamed: 2,
  record: 1.5,
  rule: 1,
  repoWide: 0.5,
  chooses: 1,
  obliges: 2.5,
  least: 2.5,
};

interface StandingChoice {
  readonly decision: Decision;
  readonly sort: string;
  readonly product: string | undefined;
  readonly worth: number;
}

function choiceOf(decision: Decision): StandingChoice | undefined {
  const { title, form, featureId } = decision;
  const signs = SORTS.map(({ name, words, products }) => {
    const product = products.exec(title)?.[0].toLowerCase();
    return {
      sort: name,
      product,
      points: (words.test(title) ? POINTS.sortNamed : 0) + (product ? POINTS.productNamed : 0),
    };
  });
  // What is of no other sort is a convention, which is the last.
  const { sort, product, points } = signs.reduce((a, b) => (b.points > a.points || a.points === 0 ? b : a));
  const words = title.split(" ").length;
  const obliges = form === "rule" && words >= FEWEST_WORDS_OF_A_RULE && OBLIGES.test(title);
  if ((points === 0 && !obliges) || IS_A_CHORE.test(title)) return undefined;
  const reach = isRepoDecision(decision)
    ? POINTS.record
    : form === "rule"
      ? POINTS.rule
      : featureId
        ? 0
        : POINTS.repoWide;
  const wording = obliges ? POINTS.obliges : CHOOSES.test(title) ? POINTS.chooses : 0;
  const worth = points + reach + wording - words / WORDS_A_POINT;
  return worth >= POINTS.least ? { decision, sort, product, worth } : undefined;
}

/** Those whose titles tell of such a choice, the clearest first. */
export const choicesAmong = (decisions: readonly Decision[]): StandingChoice[] =>
  decisions.flatMap((decision) => choiceOf(decision) ?? []).sort((a, b) => b.worth - a.worth);

/** The best of each sort, then the second best, with no product twice. */
export function leadingChoices(choices: readonly StandingChoice[], holds: (decision: Decision) => boolean): Decision[] {
  const bySort = new Map(SORTS.map(({ name }) => [name, [] as Decision[]]));
  const products = new Set<string>();
  for (const { decision, sort, product } of choices) {
    const taken = bySort.get(sort) ?? [];
    if (taken.length === OF_EACH_SORT || products.has(product ?? "") || !holds(decision)) continue;
    taken.push(decision);
    if (product) products.add(product);
  }
  return interleave([...bySort.values()]);
}
