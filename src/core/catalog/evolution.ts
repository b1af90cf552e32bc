import { stemOf } from "../layout/paths";
import { wholeText } from "../markdown/content";
import type { SourceFile } from "../tree";

const TICKET = /(?:^|-)((?:epic|story|bug|issue|ticket)-\d+)(?=-|$)/;
const SMALL_WORD = 3;

const wordsOf = (id: string): string[] => id.split("-").filter((word) => word.length >= SMALL_WORD);

function mentionedFeature(
  { content }: SourceFile,
  name: string,
  known: ReadonlyMap<string, string>,
): string | undefined {
  const mentions = [...wholeText(content).matchAll(/\bfeatures?\/([\w.-]{1,100})/g)];
  // A document may cite any feature, so a mention counts only when the two names are also alike.
  const isAlike = (id: string): boolean => wordsOf(id).filter((word) => wordsOf(name).includes(word)).length >= 2;
  return mentions.map(({ 1: id = "" }) => id.toLowerCase()).find((id) => known.has(id) && isAlike(id));
}

/**
 * The feature that an evolution document closes: the folder that its name points to, else the name itself.
 * `known` maps lower-case feature ids to their spelling on disk.
 */
export function featureOfEvolution(file: SourceFile, known: ReadonlyMap<string, string>): string {
  const stem = stemOf(file.path);
  const written = stem.replace(/^\d{4}-?\d\d-?\d\d[-_]/, "").replace(/[-_]evolution$/i, "") || stem;
  const name = written.toLowerCase();
  const unsliced = name.replace(/-slice-?\d.*$/, "");
  const direct = [name, unsliced, unsliced.replace(TICKET, "").replace(/^-/, "")].find((id) => known.has(id));
  const ticket = TICKET.exec(name)?.[1];
  const sameTicket = [...known.keys()].filter((id) => ticket !== undefined && TICKET.exec(id)?.[1] === ticket);
  const id = direct ?? (sameTicket.length === 1 ? sameTicket[0] : mentionedFeature(file, name, known));
  return known.get(id ?? "") ?? written.slice(0, unsliced.length);
}
