/** Headings of the common templates. Others are recognised by how they recur across a repo's documents. */
const TEMPLATE_HEADINGS = new Set(
  `acceptance criteria, alternatives, alternatives considered, architectural enforcement, architecture summary,
  assumption tested, business context, changed assumptions, component decomposition, consequences, considered options,
  constraints established, context, context and problem statement, cross-feature impact, cross-reference, decision,
  decision outcome, decisions, decisions table, definition of done, driving ports, elevator pitch, feature summary,
  feature type, key decisions, lessons learned, locked decisions, negative, out of scope, outcome kpis, overview,
  positive, pre-requisites, probe verdict, promotion decision, quality gates, references, reuse analysis, scope,
  status, steps completed, summary, technology choices, technology stack, test placement, title, upstream changes,
  upstream issues, user stories, walking skeleton, walking skeleton strategy, wave decisions summary, what shipped,
  ws strategy`.split(/,\s+/),
);

export const isTemplateHeading = (title: string): boolean => TEMPLATE_HEADINGS.has(title.toLowerCase());
