import { dateIn } from "../decisions/dates";
import { stemOf } from "../layout/paths";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";
import { maskSecrets } from "../markdown/secrets";
import { parseJson, textField } from "../structured";
import { soleEntry, type StoreReader } from "./reading";

const RECORD = /^\s*<!-- ?memvault:(.*)-->\s*$/s;
const CONFLICTING_VERSION = /^(.+)--[0-9a-f]{12}$/;

/** The visible body may have been edited by hand, so it counts and the comment's copy does not. */
export const readMemvault: StoreReader = ({ path, content }) => {
  const { passages, sections } = outlineOf(content);
  const comment = passages[0]?.kind === "html" ? passages[0] : undefined;
  const json = comment && RECORD.exec(textOf(content, comment))?.[1];
  const record = json ? parseJson(json) : undefined;
  const conflictsOver = CONFLICTING_VERSION.exec(stemOf(path))?.[1];
  if (record === undefined && (json || !conflictsOver)) {
    // A conflict leaves a stub with no record; its versions, in files of their own, carry the flag.
    return {
      skip: { path, reason: json ? "has a malformed memvault record" : "has no memvault record, as after a conflict" },
    };
  }
  const heading = sections.find(({ level }) => level === 1)?.title;
  const title = heading ?? (plainText(head(maskSecrets(textField(record, "title")), 400)) || stemOf(path));
  const date = dateIn(textField(record, "updated"));
  const note = conflictsOver && `one of several conflicting versions of memory ${conflictsOver}`;
  const entries = soleEntry(content, (comment?.end ?? 0) + 1, title, date);
  return entries.length > 0 ? { description: { title, keywords: "", date, note, entries } } : {};
};
