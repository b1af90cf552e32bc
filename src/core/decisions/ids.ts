/** The ids by which a document numbers its own decisions. */

const NUMBER = String.raw`\d{1,4}(?:[.-]\d{1,4}){0,3}[a-z]?\b(?!\.[a-z])`;
const GROUPS = "(?:-[A-Z]{1,8}){0,2}";
/** These number other things: records, definitions of done, criteria, stories, questions. */
const OTHER_KINDS = "(?!(?:ADR|RFC|DO[DR]|OD|ID|DQ|AC|US|OQ|KPI)(?![A-Z]))";

// Without a hyphen nearly any letters round a D are a product, as MD5 and DB2 are.
const DECISION_FORMS = [
  `(?:D{1,3}|[AW]D)${NUMBER}`,
  `[A-Z]{0,3}D[A-Z]{0,2}${GROUPS}-[A-Z]{0,2}${NUMBER}`,
  `[A-Z]{1,4}${GROUPS}-D${NUMBER}`,
  `Decision (?:#|[A-Z]{1,4}-?)?${NUMBER}`,
  // A word in place of the number must be set off, or "D-Bus is slow" would be one.
  String.raw`D-(?:[a-z][a-z\d-]{1,30}|[A-Z][A-Z-]{1,30})(?=[\]:]| [—–/(]|$)`,
];

/** The source of a pattern for D1, DD-1, DWD-01, D-CBQ-D1, D-auth and the like. */
export const DECISION_ID = `${OTHER_KINDS}(?:${DECISION_FORMS.join("|")})`;
/** A question is a decision once it has its answer. */
export const QUESTION_ID = `(?:[OD]?Q-?[A-Z]{0,2}|Question )${NUMBER}`;

const opening = (source: string): ((text: string) => string | undefined) => {
  const pattern = new RegExp(`^${source}`);
  return (text) => pattern.exec(text)?.[0];
};

export const decisionIdIn = opening(DECISION_ID);
export const questionIdIn = opening(QUESTION_ID);

/** Under a heading that says these are decisions, whatever is shaped like an id is one. */
export const anyIdIn = opening(
  `(?!ADR|RFC)(?:[A-Z]{1,5}${GROUPS}-[A-Z]{0,2}|[A-Z]{1,2}(?=\\d{1,2}-\\d)|[A-Z](?=\\d{1,2}(?:\\]|:| [—–]|$)))${NUMBER}`,
);

/** A log numbers its entries as a folder does its records. */
export const recordIdIn = opening(String.raw`(?:[A-Z]{2,8}-)?(?:ADR|RFC)[- ]?(?:[A-Z]{1,8}-)?${NUMBER}`);
