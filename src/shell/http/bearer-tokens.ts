import { createHash, timingSafeEqual } from "node:crypto";
import type { TokenEntry } from "../config/schema";

const SHORTEST_TOKEN = 16;

const secretOf = ({ env }: TokenEntry): string => process.env[env]?.trim() ?? "";
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Why the server must not start with these tokens, if so. Names variables, never their values. */
export function faultInTokens(tokens: readonly TokenEntry[]): string | undefined {
  const weak = tokens.find((token) => secretOf(token).length < SHORTEST_TOKEN);
  if (weak) {
    const fault = secretOf(weak) === "" ? "is not set" : `holds fewer than ${SHORTEST_TOKEN} characters`;
    return `The variable ${weak.env} of token "${weak.name}" ${fault}. Set it to a long random secret, such as the output of "openssl rand -hex 32".`;
  }
  const twin = tokens.find((token, index) => tokens.findIndex((other) => secretOf(other) === secretOf(token)) < index);
  return twin && `Token "${twin.name}" has the same secret as another. Give each its own.`;
}

/** Compares digests, and all of them, so that the time taken tells nothing about any secret. */
export function tokenPresented(
  authorization: string | undefined,
  tokens: readonly TokenEntry[],
): TokenEntry | undefined {
  const presented = digestOf(/^Bearer +(\S.*)$/i.exec(authorization ?? "")?.[1] ?? "");
  return tokens.filter(
    (token) => timingSafeEqual(presented, digestOf(secretOf(token))) && secretOf(token).length >= SHORTEST_TOKEN,
  )[0];
}
