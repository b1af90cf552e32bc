import { memo } from "../../base/memo";
import { subtreeOf } from "../../formats/navigation";
import type { Outline, Section } from "../../formats/outline";
import { clip } from "../../text/clipping";
import type { Document } from "../catalog/document";
import { bareHeading } from "../headings";
import type { Shape } from "./found";
import { statementOf, withTopic } from "./statements";

const WHAT_CHANGES = /^what changes$/i;
const LABEL = /^(?:change )?(?:proposal|change) ?: ?/i;

const saysWhy = memo(({ sections }: Outline): boolean => sections.some(({ title }) => /^why$/i.test(title)));

/** An OpenSpec proposal decides one change. It often has no title but its folder's name. */
export function proposedChangeIn(section: Section, { outline, featureId }: Document): Shape | undefined {
  if (featureId === undefined || section.treeEnd === section.start || !WHAT_CHANGES.test(bareHeading(section.title)))
    return undefined;
  if (!saysWhy(outline)) return undefined;
  const passages = subtreeOf(section).flatMap((each) => each.passages);
  const word: Shape["word"] = () => {
    const [written, name] = [section.parent?.title.replace(LABEL, "") ?? "", featureId.replaceAll("-", " ")];
    const title = clip(written.includes(" ") ? written : name.charAt(0).toUpperCase() + name.slice(1));
    return { title, statement: withTopic(title, statementOf(passages)), stating: passages };
  };
  return { passages, word };
}
