import { dateIn } from "../decisions/dates";
import { stemOf } from "../layout/paths";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { isRecord, parseJson, textField } from "../structured";
import { shownFields, type StoreReader, writtenLinesFrom } from "./reading";

const RECORD_COMMENT = /^<!-- ?memvault:(.*)-->/s;
const CONFLICTING_VERSION = /^(.+)--[0-9a-f]{12}$/;

/** The visible body may have been edited by hand, so it counts and the comment's copy does not. */
export const readMemvault: StoreReader = ({ path, content }) => {
  const { passages, sections } = outlineOf(content);
  const [opening = { start: 1, end: 0 }] = passages;
  const json = RECORD_COMMENT.exec(textOf(content, opening))?.[1];
  const record = parseJson(json ?? "");
  const conflictedId = CONFLICTING_VERSION.exec(stemOf(path))?.[1];
  if (json !== undefined && !isRecord(record)) return { skip: { path, reason: "has a malformed memvault record" } };
  // A conflict leaves a stub with no record; its versions, in files of their own, carry the flag.
  if (!record && !conflictedId) return { skip: { path, reason: "has no memvault record, as after a conflict" } };

  const body = writtenLinesFrom(content, record ? opening.end + 1 : 1);
  if (!body) return {};
  const heading = sections.find(({ level }) => level === 1)?.title;
  const title = heading || shownFields(record, "title") || stemOf(path);
  const date = dateIn(textField(record, "updated"));
  const note = conflictedId && `one of several conflicting versions of memory ${conflictedId}`;
  return { description: { title, keywords: "", date, note, entries: [{ ...body, title, date }] } };
};
