import { counted } from "../../../core/base/strings";
import type { FeatureList } from "../../../core/tools/list-features";
import type { Line } from "../../terminal/terminal";

export function featureLines({ repo_name, features, has_architecture_adrs, has_claude_md }: FeatureList): Line[] {
  const has = [
    counted(features.length, "feature"),
    has_architecture_adrs && "ADRs",
    has_claude_md && "a conventions file",
  ].filter(Boolean);
  return [
    [
      ["bold", repo_name],
      ["dim", ` ${has.join(", ")}`],
    ],
    ...features.map(({ feature_id, phases, title, delivery_evidence }): Line => [
      `  ${feature_id}`,
      phases.length > 0 && ["cyan", `  ${phases.join(" ")}`],
      delivery_evidence && ["green", `  (delivery: ${delivery_evidence})`],
      title && ["dim", `  ${title}`],
    ]),
  ];
}
