import { anyOf, pattern } from "../../base/pattern";
import type { Passage, Section } from "../../formats/outline";
import { sizeOf } from "../../text/content";
import { bareHeading } from "../headings";
import type { Shape } from "./found";
import { wordingOfItem } from "./item-wording";
import { titleOf } from "./naming";
import { givesReason } from "./openers";
import { READ_BYTES, statementOf, withTopic } from "./statements";

/** The rules of a conventions file, as opposed to its commands, maps and descriptions. */

const SHORT_SECTION = 1000;
const OBLIGES = anyOf`
  must, never, always, should, shall, required, mandatory, forbidden, do not, don['’]t, not allowed,
  (?:we|project|repo|repository|codebase|team) (?:follows?|uses?)`;
const COMMANDS = anyOf`use, prefer, avoid, keep, follow, no, only, all, every, write, treat, put`;
const IS_A_RULE = pattern`\b${OBLIGES}\b|(?:^|[.:—–] )${COMMANDS} `;

const statesRule = (passage: Passage): boolean =>
  (passage.kind === "item" || passage.kind === "paragraph") &&
  IS_A_RULE.test(passage.opening(READ_BYTES).text) &&
  !givesReason(passage);

/** A paragraph that ends in a colon takes the list or code below it. */
function rulesOneByOne(passages: readonly Passage[]): Shape[] {
  const rules: Passage[][] = [];
  let open: Passage[] | undefined;
  for (const passage of passages) {
    if (open && passage.kind !== "paragraph") open.push(passage);
    else if (statesRule(passage)) {
      const own = [passage];
      rules.push(own);
      open = passage.kind === "paragraph" && passage.text.endsWith(":") ? own : undefined;
    } else open = undefined;
  }
  return rules.map((own) => ({ passages: own, word: () => wordingOfItem(own, undefined) }));
}

/** A short section is one rule. In a long one, each item or paragraph is a rule of its own. */
export function rulesIn(section: Section): Shape[] {
  const { passages, outline, level } = section;
  if (level < 2 || sizeOf(outline, section) > SHORT_SECTION) return rulesOneByOne(passages);
  const first = passages.findIndex(statesRule);
  const word: Shape["word"] = () => {
    const [topic, statement] = [bareHeading(section.title), statementOf(passages.slice(first))];
    return { title: titleOf(topic, statement), statement: withTopic(topic, statement), stating: passages };
  };
  return first < 0 ? [] : [{ passages, word }];
}
