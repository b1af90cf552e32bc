import { stemOf } from "../../document/layout/paths";
import type { Outline } from "../../document/outline";
import { wholeText } from "../../document/text/content";
import type { OutlinedFile } from "../../extract/document";

const DATE_PREFIX = /^\d{4}-?\d\d-?\d\d[-_](?=.)/;
const EVOLUTION_SUFFIX = /(?<=.)[-_]evolution$/i;
const SLICE_SUFFIX = /(?<=.)-slice-?\d.*$/i;
const TICKET = /\b(?:epic|story|bug|issue|ticket)-\d+\b/;
const MENTION = /\bfeatures?\/([\w.-]*\w)/g;
/** A field that gives the document's own folder, as in "**Workspace**: `docs/feature/gift-cards/`". */
const OWN_FOLDER =
  /^[-*> ]{0,6}(?:feature )?(?:workspace|folder|feature)[*: `[]{2,8}[\w./]{0,40}?features?\/([\w.-]*\w)/im;
const SHORTEST_WORD = 3;
const SHARED_WORDS = 2;

/** Maps lower-case feature ids to their spelling on disk. */
type KnownFeatures = ReadonlyMap<string, string>;

const ticketIn = (name: string): string | undefined => TICKET.exec(name)?.[0];
const wordsOf = (id: string): string[] => id.split("-").filter((word) => word.length >= SHORTEST_WORD);

/** The one feature that is filed under the same ticket. */
function byTicket(name: string, known: KnownFeatures): string | undefined {
  const ticket = ticketIn(name);
  if (ticket === undefined) return undefined;
  const withoutTicket = name.replace(`${ticket}-`, "").replace(`-${ticket}`, "");
  const [only, another] = [...known].filter(([id]) => ticketIn(id) === ticket);
  return known.get(withoutTicket) ?? (another ? undefined : only?.[1]);
}

function byMention(name: string, outline: Outline, known: KnownFeatures): string | undefined {
  const text = wholeText(outline).toLowerCase();
  const words = wordsOf(name);
  // A document may cite any feature, so a passing mention counts only when the two names are also alike.
  const isAlike = (id: string): boolean => wordsOf(id).filter((word) => words.includes(word)).length >= SHARED_WORDS;
  const mentioned = [...text.matchAll(MENTION)].map(([, id = ""]) => id).filter(isAlike);
  return [OWN_FOLDER.exec(text)?.[1] ?? "", ...mentioned].map((id) => known.get(id)).find(Boolean);
}

/** The feature that an evolution document closes: the folder that it points to, else its own name. */
export function featureOfEvolution({ path, outline }: OutlinedFile, known: KnownFeatures): string {
  const written = stemOf(path).replace(DATE_PREFIX, "").replace(EVOLUTION_SUFFIX, "");
  const unsliced = written.replace(SLICE_SUFFIX, "");
  const name = unsliced.toLowerCase();
  const named = known.get(written.toLowerCase()) ?? known.get(name);
  return named ?? byTicket(name, known) ?? byMention(name, outline, known) ?? unsliced;
}
