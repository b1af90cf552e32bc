import { maskLogins, SIGNS_OF_LOGINS } from "./logins";
import { maskNamedValues } from "./named-values";
import { maskTokens, SIGNS_OF_TOKENS } from "./prefixed-tokens";
import { KEY_BEGINS, maskPrivateKeys, SIGN_OF_A_KEY } from "./private-keys";

/** Every secret has a sign on its first line, or a name before it, so other text need not be decoded to be cleared. */
export const SIGNS_OF_SECRETS = [SIGN_OF_A_KEY, ...SIGNS_OF_LOGINS, ...SIGNS_OF_TOKENS];

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export const maskSecrets = (text: string): string => maskNamedValues(maskLogins(maskTokens(maskPrivateKeys(text))));

/** Whether a file's lines with signs, or those that its names reach, hold a secret or open a block that may. */
export const mayHoldSecret = (withSigns: string, nearNames: string): boolean =>
  KEY_BEGINS.test(withSigns) ||
  maskLogins(maskTokens(withSigns)) !== withSigns ||
  maskNamedValues(nearNames) !== nearNames;
