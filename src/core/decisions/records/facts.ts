import { memo } from "../../base/memo";
import { upTo } from "../../base/pattern";
import type { Outline } from "../../formats/outline";
import { dateIn } from "../dates";
import type { Field } from "./fields";
import { recordHeader } from "./header";
import { statedDate, type StatedStatus, statedStatus } from "./stated";

/** What a record's own header says. Whether it still holds also depends on the other records. */
export interface AdrFacts extends StatedStatus {
  readonly date: string | undefined;
  /** The words of its Feature field that could be feature ids. */
  readonly features: readonly string[];
  /** Globs for the code that it governs. */
  readonly files: readonly string[];
}

const REMARK = /\([^()]*\)/g;
const REMARK_BEGINS = / [—–] |\. /;
const BETWEEN_FEATURES = /[;,+&]| and | \/ |\n- /;
const FEATURE_ID = /[\p{L}\p{N}][\p{L}\p{N}._-]*/u;

/** "checkout (slice 2), docs/feature/refunds/ — a remark" names two. */
function featuresIn(text: string): string[] {
  const named = upTo(text.replace(REMARK, "").replace(/\n(?!- )/g, " "), REMARK_BEGINS).toLowerCase();
  const ids = named
    .split(BETWEEN_FEATURES)
    .map((part) => FEATURE_ID.exec(part.split(/\bfeatures?\//).at(-1) ?? "")?.[0]);
  return ids.flatMap((id) => id?.replace(/\.$/, "") ?? []);
}

const FILES_LABEL = /^(?:(?:affected|governed)[ _-])?(?:files|paths)$|^globs$|^applies[ _-]?to$/;
const MOST_GLOBS = 100;
/** A comma inside braces belongs to its glob. */
const GLOB = /(?:\{[^{}\s]{0,200}\}|[^\s,;"'`{}]){1,300}/g;
const LIKE_A_PATH = /^(?!n\/a$|https?:|\W+$)(?=.*(?:[/*]|\.\w))/i;

const globsIn = (text: string): string[] =>
  (text.match(GLOB) ?? []).map((glob) => glob.replace(/^\.\/|\.$/g, "")).filter((glob) => LIKE_A_PATH.test(glob));

/** Where some are set as code, the rest is a remark. Outside code, a pair of `**` has been read as bold. */
function globsOf({ text, marks }: Field): string[] {
  const code = marks.filter(({ kind }) => kind === "code");
  if (code.length > 0) return code.flatMap(({ at, end }) => globsIn(text.slice(at, end)));
  const edges = marks.filter(({ kind }) => kind === "strong").flatMap(({ at, end }) => [at, end]);
  return globsIn([0, ...edges].map((from, index) => text.slice(from, edges[index])).join("**"));
}

export const filesIn = (fields: readonly Field[]): string[] =>
  fields
    .filter(({ label }) => FILES_LABEL.test(label))
    .flatMap(globsOf)
    .slice(0, MOST_GLOBS);

/** The Cosmos template has no date, but a changelog. */
function dateInChangelog({ sections }: Outline): string | undefined {
  const changes = sections.find(({ title }) => /^change ?log$/i.test(title))?.passages.slice(1, 20) ?? [];
  return changes.flatMap((change) => dateIn(change.opening(80).text) ?? []).sort()[0];
}

export const adrFactsOf = memo((outline: Outline): AdrFacts => {
  const fields = recordHeader(outline);
  const declared = [...outline.fields].flatMap(([key, value]) => (FILES_LABEL.test(key) ? globsIn(value) : []));
  return {
    ...statedStatus(fields),
    date: statedDate(fields) ?? dateInChangelog(outline),
    features: featuresIn(fields.find(({ label }) => /^features?(?: id)?$/.test(label))?.text ?? ""),
    files: declared.length > 0 ? declared.slice(0, MOST_GLOBS) : filesIn(fields),
  };
});
