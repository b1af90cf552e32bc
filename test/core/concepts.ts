/** A stand-in for a model: one dimension for each of a few ideas, and one that every text has. */
const IDEAS = [
  /money|cents|price|geld/gi,
  /queue|broker|kafka|warteschlange/gi,
  /login|session|password/gi,
  /colour|theme/gi,
  /cache|redis|memo/gi,
];

export const conceptsIn = (text: string) => [...IDEAS.map((idea) => text.match(idea)?.length ?? 0), 0.5];
