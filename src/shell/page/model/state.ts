/** All that the reader has asked for. It lives in the address, so that every view can be shared. */

const FIELDS = ["q", "repo", "status", "kind", "from", "to", "view", "decision"] as const;

/** A field that is not set is empty. `from` and `to` are months. */
export type State = Readonly<Record<(typeof FIELDS)[number], string>>;

export function stateOf(hash: string): State {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(FIELDS.map((field) => [field, given.get(field) ?? ""])) as State;
}

export function hashOf(state: Partial<State>): string {
  const given = new URLSearchParams(FIELDS.flatMap((field) => (state[field] ? [[field, state[field]]] : [])));
  // These three are allowed in a fragment, and keep a path readable.
  return `#${given.toString().replace(/%2F|%3A|%40/g, decodeURIComponent)}`;
}
