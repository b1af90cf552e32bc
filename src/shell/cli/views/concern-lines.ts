import type { ConcernList } from "../../../core/tools/list-concerns";
import type { Line } from "../../terminal/terminal";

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
