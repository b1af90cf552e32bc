import * as z from "zod";
import { LIMITS } from "../base/limits";
import { isProblem } from "../base/problem";
import { clip } from "../base/strings";
import type { Wave } from "../document/layout/placement";
import { unlessEmpty } from "../present/budget";
import { Pager } from "../present/pager";
import { type Catalog, type Feature, hasLore } from "../register/catalog/catalog";
import { logShowsDelivery } from "../register/catalog/execution-log";
import { type DeliveryEvidence, deliveryEvidenceOf, phasesOf } from "../register/catalog/features";
import { featureTitleOf } from "../register/catalog/titles";
import { soleCatalog } from "./repos";
import { type Answer, pagingArguments, text, type Tool } from "./tool";
import { noLore } from "./unread";

const DEFAULT_BUDGET = 24_000;

const input = z.object({
  repo_name: text("A repo's name, as in searched_repos of list_concerns"),
  ...pagingArguments(DEFAULT_BUDGET),
});

interface FeatureView {
  readonly feature_id: string;
  readonly phases: readonly Wave[];
  readonly title?: string | undefined;
  readonly delivery_evidence?: DeliveryEvidence | undefined;
}

export interface FeatureList extends Answer {
  readonly repo_name: string;
  readonly doc_path: string;
  readonly features: readonly FeatureView[];
  readonly has_architecture_adrs: boolean;
  readonly has_claude_md: boolean;
  readonly next_cursor?: string | undefined;
}

function viewOf(feature: Feature, { adrs }: Catalog): FeatureView {
  const title = featureTitleOf(feature);
  return {
    feature_id: feature.id,
    phases: phasesOf(feature, adrs),
    title: title && clip(title),
    delivery_evidence: deliveryEvidenceOf(feature),
  };
}

function logWarnings({ features }: Catalog): string[] {
  const [first, ...others] = features
    .flatMap(({ logs }) => logs)
    .filter(({ outline }) => logShowsDelivery(outline) === undefined);
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  if (!first) return [];
  const fault =
    first.outline.bytes.length > LIMITS.yamlChars
      ? `is neither valid JSON nor a YAML list of events, as a log past ${LIMITS.yamlChars / 1024} KB must be`
      : "cannot be parsed";
  return [`Skipped ${first.path}${more}: it ${fault}, so delivery may be missed.`];
}

export const listFeatures: Tool<z.infer<typeof input>, FeatureList> = {
  name: "list_features",
  title: "A repo's features",
  description:
    "List one repo's features, with the waves that each went through and any sign that it shipped. Use it to find a feature_id for query_context.",
  input,
  example: { repo_name: "billing" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "one",
  showsNoStatus: true,

  run({ workspace, budget, warnings }, args) {
    const catalog = soleCatalog(workspace);
    if (isProblem(catalog)) return catalog;
    const { tree, features, adrs, documents } = catalog;
    if (!hasLore(catalog)) return noLore(tree);
    const pager = Pager.open(["list_features", tree.name], args.cursor);
    if (isProblem(pager)) return pager;

    const views = features.slice(pager.offset).map((feature) => viewOf(feature, catalog));
    return pager.fill({ total: features.length, noun: "features" }, budget, (count, page) => ({
      repo_name: tree.name,
      doc_path: tree.docPath,
      features: views.slice(0, count),
      has_architecture_adrs: adrs.length > 0,
      has_claude_md: documents.some(({ kind }) => kind === "conventions"),
      next_cursor: page.next_cursor,
      warnings: unlessEmpty([...warnings, ...logWarnings(catalog), ...page.warnings]),
    }));
  },
};
