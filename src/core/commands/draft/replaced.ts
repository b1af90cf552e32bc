import type { Problem } from "../../answers/problem";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Decision } from "../../decisions/decision";
import { directoryOf } from "../../decisions/links/directory";
import { candidatesIn } from "../../decisions/links/finder";
import { recordIdOf } from "../../decisions/records/record-ids";
import { nearestNames } from "../../search/suggestions";
import { clip } from "../../text/clipping";

const SUGGESTED_PATHS = 5;
const LISTED_PATHS = 20;

const placeOf = ({ form, document: { path }, start }: Decision): string =>
  form === "record" ? path : `${path}:${start}`;

/** The record or log entry that `--supersedes` names, by path, file name or id. */
export function decisionNamed(catalog: Catalog, wanted: string): Decision | Problem {
  const { all, numbered } = directoryOf(catalog);
  const id = recordIdOf(wanted);
  const exact = all.filter((each) => placeOf(each) === wanted);
  const found = exact.length > 0 ? exact : candidatesIn(catalog, { file: wanted, id, written: "", at: 0, end: 0 });
  const [only, another] = found;
  if (only && !another) return only;
  // With very many of one number, none is taken for a candidate.
  const namesakes = only || id?.series !== "" ? found : numbered(id);
  if (namesakes.length > 1) {
    return {
      error: "INVALID_ARGUMENT",
      message: `${namesakes.length} records are "${clip(wanted)}". Give the path of one.`,
      argument: "supersedes",
      nearest_paths: namesakes.slice(0, LISTED_PATHS).map(placeOf),
    };
  }
  return {
    error: "SOURCE_NOT_FOUND",
    message: `This repo has no ADR "${clip(wanted)}". Give its number or file name.`,
    nearest_paths: nearestNames(wanted, all.map(placeOf), SUGGESTED_PATHS),
  };
}

/** What to change in the old record, so that it does not read as in force. */
export function editFor({ document: { path }, written: { statusLine }, start }: Decision, successor: string): string {
  const status = `"Superseded by ${successor}"`;
  return statusLine === undefined
    ? `Then give ${path}:${start} the status ${status}; it has none.`
    : `Then change the status at ${path}:${statusLine} to ${status}.`;
}
