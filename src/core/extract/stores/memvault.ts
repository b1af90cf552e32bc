import { memo } from "../../base/memo";
import { field, isObject, parseJson, textField } from "../../base/structured";
import { stemOf } from "../../document/layout/paths";
import { type Outline, outlineOf } from "../../document/outline";
import { textOf } from "../../document/text/content";
import type { RepoTree } from "../../document/tree";
import { dateIn } from "../../language/dates";
import { shownFields, type StoreReader, writtenLinesFrom } from "./store-reader";

const RECORD_COMMENT = /^<!-- ?memvault:(.*)-->/s;
const CONFLICTING_VERSION = /^(.+)--[0-9a-f]{12}$/;

const openingOf = ({ passages }: Outline): { start: number; end: number } => passages[0] ?? { start: 1, end: 0 };

const jsonIn = memo((outline: Outline) => RECORD_COMMENT.exec(textOf(outline, openingOf(outline)))?.[1]);

/** Memvault leaves the versions of a conflict in place after it is settled. */
const idsWithRecord = memo(
  ({ files }: RepoTree) =>
    new Set(files.filter((file) => jsonIn(outlineOf(file)) !== undefined).map(({ path }) => stemOf(path))),
);

/** The visible body may have been edited by hand, so it counts and the comment's copy does not. */
export const readMemvault: StoreReader = ({ path, outline }, tree) => {
  const conflictedId = CONFLICTING_VERSION.exec(stemOf(path))?.[1];
  if (conflictedId && idsWithRecord(tree).has(conflictedId)) return {};
  const json = jsonIn(outline);
  const record = parseJson(json ?? "");
  if (json !== undefined && !isObject(record)) return { skip: { path, reason: "has a malformed memvault record" } };
  // A conflict leaves a stub with no record; its versions, in files of their own, carry the flag.
  if (!record && !conflictedId) return { skip: { path, reason: "has no memvault record, as after a conflict" } };

  const body = writtenLinesFrom(outline, record ? openingOf(outline).end + 1 : 1);
  if (!body) return {};
  const heading = outline.sections.find(({ level }) => level === 1)?.title;
  const title = heading || shownFields(record, "title") || stemOf(path);
  const date = dateIn(textField(record, "updated"));
  const note = conflictedId && `one of several conflicting versions of memory ${conflictedId}`;
  const status = field(record, "pending") === true ? "proposed" : undefined;
  return { description: { title, keywords: "", date, memories: [{ ...body, title, date, status, note }] } };
};
