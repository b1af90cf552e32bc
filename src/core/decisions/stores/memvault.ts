import { isRecord, parseJson, textField } from "../../base/structured";
import { stemOf } from "../../layout/paths";
import { textOf } from "../../text/content";
import { dateIn } from "../dates";
import { shownFields, type StoreReader, writtenLinesFrom } from "./store-reader";

const RECORD_COMMENT = /^<!-- ?memvault:(.*)-->/s;
const CONFLICTING_VERSION = /^(.+)--[0-9a-f]{12}$/;

/** The visible body may have been edited by hand, so it counts and the comment's copy does not. */
export const readMemvault: StoreReader = ({ path, outline }) => {
  const { passages, sections } = outline;
  const [opening = { start: 1, end: 0 }] = passages;
  const json = RECORD_COMMENT.exec(textOf(outline, opening))?.[1];
  const record = parseJson(json ?? "");
  const conflictedId = CONFLICTING_VERSION.exec(stemOf(path))?.[1];
  if (json !== undefined && !isRecord(record)) return { skip: { path, reason: "has a malformed memvault record" } };
  // A conflict leaves a stub with no record; its versions, in files of their own, carry the flag.
  if (!record && !conflictedId) return { skip: { path, reason: "has no memvault record, as after a conflict" } };

  const body = writtenLinesFrom(outline, record ? opening.end + 1 : 1);
  if (!body) return {};
  const heading = sections.find(({ level }) => level === 1)?.title;
  const title = heading || shownFields(record, "title") || stemOf(path);
  const date = dateIn(textField(record, "updated"));
  const note = conflictedId && `one of several conflicting versions of memory ${conflictedId}`;
  return { description: { title, keywords: "", date, note, entries: [{ ...body, title, date }] } };
};
