import type { ConcernList } from "../../../core/tools/list-concerns";
import type { Line } from "../../terminal/terminal";

export function concernLines({ concerns, repos }: ConcernList): Line[] {
  const rest = [...concerns];
  const grouped = repos.flatMap(({ repo_name, shown, total }): Line[] =>
    shown === 0
      ? []
      : [
          [
            ["bold", repo_name],
            ["dim", ` ${shown} of ${total}`],
          ],
          ...rest.splice(0, shown).map((concern) => `  ${concern}`),
        ],
  );
  return concerns.length === 0 ? ["No concerns."] : [...grouped, ...rest];
}
