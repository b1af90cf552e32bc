import { createHash, timingSafeEqual } from "node:crypto";
import type { BearerToken } from "../config/schema";
import { repoGrantedBy } from "../config/served-repos";
import type { Settings } from "../config/settings";

const SHORTEST_TOKEN = 16;

const secretOf = ({ env }: BearerToken): string => process.env[env]?.trim() ?? "";
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Why the server must not start with these tokens, if so. Names variables, never their values. */
export function faultInTokens(tokens: readonly BearerToken[]): string | undefined {
  const weak = tokens.find((token) => secretOf(token).length < SHORTEST_TOKEN);
  if (weak) {
    const fault = secretOf(weak) === "" ? "is not set" : `holds fewer than ${SHORTEST_TOKEN} characters`;
    return `The variable ${weak.env} of token "${weak.name}" ${fault}. Set it to a long random secret, such as the output of "openssl rand -hex 32".`;
  }
  const twin = tokens.find((token, index) => tokens.findIndex((other) => secretOf(other) === secretOf(token)) < index);
  return twin && `Token "${twin.name}" has the same secret as another. Give each its own.`;
}

/** A message for each name in a token's `repos` that grants nothing. */
export function emptyGrants({ tokens, claims }: Settings): string[] {
  return (typeof tokens === "string" ? [] : tokens).flatMap((token) =>
    (token.repos ?? []).flatMap((name) => {
      const repo = repoGrantedBy(name, claims);
      return typeof repo === "string"
        ? [`"${name}" grants token "${token.name}" nothing, as it ${repo}. Settle it with a repo-name.`]
        : [];
    }),
  );
}

/** Compares digests, and all of them, so that the time taken tells nothing about any secret. */
export function tokenPresented(
  authorization: string | undefined,
  tokens: readonly BearerToken[],
): BearerToken | undefined {
  const presented = digestOf(/^Bearer +(\S.*)$/i.exec(authorization ?? "")?.[1] ?? "");
  const [token, twin] = tokens.filter(
    (each) => timingSafeEqual(presented, digestOf(secretOf(each))) && secretOf(each).length >= SHORTEST_TOKEN,
  );
  // A secret that two tokens have come to share might get the wider one's repos.
  return twin ? undefined : token;
}
