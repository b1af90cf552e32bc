import { maskLogins, SIGNS_OF_LOGINS } from "./credentials/logins";
import { maskNamedValues } from "./credentials/named-values";
import { maskTokens, SIGNS_OF_TOKENS } from "./credentials/prefixed-tokens";
import { KEY_BEGINS, maskPrivateKeys, SIGN_OF_A_KEY } from "./credentials/private-keys";

/**
 * Every secret has a sign on its first line, or one of the names with a `:` or `=` after it, so text without them
 * need not be decoded to be cleared.
 */
export const SIGNS_OF_SECRETS = [SIGN_OF_A_KEY, ...SIGNS_OF_LOGINS, ...SIGNS_OF_TOKENS];

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export const maskSecrets = (text: string): string => maskNamedValues(maskLogins(maskTokens(maskPrivateKeys(text))));

/** Whether a line holds a secret, or opens a block that may. */
export const mayHoldSecret = (line: string): boolean => KEY_BEGINS.test(line) || maskSecrets(line) !== line;
