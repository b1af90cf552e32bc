import { affirmedIn } from "../../language/denial";

/** The names that one option goes by: "Managed Postgres (Neon / Supabase)" has three. */

const REMARK_BEGINS = / \(|[;—–]|[,)](?= |$)/;
const BETWEEN_NAMES = / \/ |(?<=\p{L}{3})\/(?=\p{L}{3})| or /u;
/** Written as a product is: with a capital, a digit or a dot inside. */
const PROPER = /\p{Lu}|\p{L}[\d.]+\p{L}|\p{L}\d/u;
/** What a call is given names no option. */
const ARGUMENTS = /(?<=\w)\(.*\)/;

export function aliasesOf(name: string): string[] {
  // "Do not version the API" is all denial, and still an option.
  const [first = "", ...remarks] = (affirmedIn(name) || name).replace(ARGUMENTS, "").split(REMARK_BEGINS);
  const products = remarks
    .flatMap((remark) => remark.split(BETWEEN_NAMES))
    .filter((remark) =>
      remark
        .trim()
        .split(" ")
        .every((word) => PROPER.test(word)),
    );
  return [...first.split(BETWEEN_NAMES), ...products];
}
