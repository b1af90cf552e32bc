import { anyOf, pattern } from "../../base/pattern";
import type { Passage, Section } from "../../formats/outline";
import { sizeOf } from "../../text/content";
import { bareHeading } from "../headings";
import type { Shape } from "./found";
import { openingOf, statementIn, statementOf, titleOf } from "./wording";

/** The rules of a conventions file, as opposed to its commands, maps and descriptions. */

const SHORT_SECTION = 1000;
const OBLIGES = anyOf`
  must, never, always, should, shall, required, mandatory, forbidden, do not, don['’]t, not allowed, follows, uses`;
const COMMANDS = anyOf`use, prefer, avoid, keep, follow, no, only, all, every, write, treat, put`;
const IS_A_RULE = pattern`\b${OBLIGES}\b|(?:^|[.:—–] )${COMMANDS} `;

const statesRule = (passage: Passage): boolean =>
  (passage.kind === "item" || passage.kind === "paragraph") && IS_A_RULE.test(openingOf(passage));

function ruleIn(passage: Passage): Shape {
  const word: Shape["word"] = () => {
    const { text, lead } = passage;
    const topic = lead ?? bareHeading(passage.section.title);
    const rest = text.slice(lead?.length);
    return { title: titleOf(lead ? topic : "", rest) || topic, statement: statementIn(text), stating: [passage] };
  };
  return { passages: [passage], word };
}

/** A short section is one rule. In a long one, each item or paragraph is a rule of its own. */
export function rulesIn(section: Section): Shape[] {
  const { passages, outline, level, title } = section;
  const rules = passages.filter(statesRule);
  if (rules.length === 0 || level < 2 || sizeOf(outline, section) > SHORT_SECTION) return rules.map(ruleIn);
  const word: Shape["word"] = () => {
    const statement = statementOf(passages.slice(passages.indexOf(rules[0] as Passage)));
    return { title: titleOf(bareHeading(title), statement), statement, stating: passages };
  };
  return [{ passages, word }];
}
