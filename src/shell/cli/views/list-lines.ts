import { counted } from "../../../core/base/strings";
import type { ConcernList } from "../../../core/tools/list-concerns";
import type { FeatureList } from "../../../core/tools/list-features";
import type { Line } from "../../terminal/terminal";

/** The views of `concerns` and `features`. */

const labelled = (label: string, concerns: readonly string[]): Line[] =>
  concerns.length > 0 ? [[["dim", `  ${label}`]], ...concerns.map((concern) => `    ${concern}`)] : [];

export function concernLines({ concerns, repos }: ConcernList): Line[] {
  const rest = [...concerns];
  const grouped = repos
    .filter(({ shown }) => shown > 0)
    .flatMap(({ repo_name, shown, total, choices = 0, features = 0 }): Line[] => [
      [
        ["bold", repo_name],
        ["dim", ` ${shown} of ${total}`],
      ],
      ...labelled("Standing choices", rest.splice(0, choices)),
      ...labelled("Decisions", rest.splice(0, shown - choices - features)),
      ...labelled("Features", rest.splice(0, features)),
    ]);
  return concerns.length === 0 ? ["No concerns."] : [...grouped, ...rest];
}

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
