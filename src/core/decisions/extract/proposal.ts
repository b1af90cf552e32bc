import type { Section } from "../../formats/outline";
import type { Document } from "../catalog/document";
import { bareHeading } from "../headings";
import type { Shape } from "./found";
import { sectionAsDecision } from "./headed";

const WHAT_CHANGES = /^what changes$/i;
const LABEL = /^(?:change )?(?:proposal|change) ?: ?/i;

/** An OpenSpec proposal decides one change. It often has no title but its folder's name. */
export function proposedChangeIn(section: Section, { outline, featureId }: Document): Shape | undefined {
  if (featureId === undefined || section.treeEnd === section.start || !WHAT_CHANGES.test(bareHeading(section.title)))
    return undefined;
  if (!outline.sections.slice(0, section.index).some(({ title }) => /^why$/i.test(title))) return undefined;
  const name = featureId.replaceAll("-", " ");
  const title = section.parent?.title.replace(LABEL, "") ?? "";
  return sectionAsDecision(section, title.includes(" ") ? title : name.charAt(0).toUpperCase() + name.slice(1));
}
