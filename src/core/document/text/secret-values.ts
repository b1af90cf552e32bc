import { anyOf, globalPattern, matchesAny, pattern } from "../../base/pattern";
import { Kernel } from "../../kernels";

/** What a value's own characters say of it: that it is random, or that it only stands for a secret. */

export const MASK = "[redacted]";

const SECRET = anyOf`pass(?:word|wd|phrase)?, pwd?, secret, token, key, credentials?`;
const TYPE = anyOf`str(?:ing)?, secret(?:str|string), text, bytes, bool(?:ean)?, number, u?int\d*, varchar, uuid\w{0,2}`;
const ALGORITHM = anyOf`argon2(?:id?|d)?, [bs]crypt, pbkdf2, hkdf, hmac, (?:sha|md|blake|keccak)-?\d{1,3}[bs]?, [hreps]s\d{3}k?,
  (?:ed|x|curve)25519, (?:secp|prime)\d{3}[krv]1, a(?:es)?-?\d{3}(?:gcm|cbc|ctr|kw)?, x?(?:chacha|salsa)20, poly1305, rsa\d{0,4},
  ec(?:dsa|dhe?), pkcs\d{1,2}, base\d\d(?:url)?, oauth2?, jw[est]`;
const NO_VALUE = anyOf`true, false, null, nil, none, undefined, required, optional, unset, empty, value, todo, tbd`;
const MAKE_BELIEVE = anyOf`your, example, sample, dummy, fake, placeholder, redacted, change[-_]?(?:me|it|this), replace, here`;

const STAND_INS = [
  /^(?:[<{[(]|[$#%][{(]|&lt;)/, // <password>, {{ secret }}, ${DB_PASSWORD}
  /^(?:\$(?:env:)?(?:[A-Za-z_]+|\d|[A-Za-z][A-Za-z\d]*_\w+)|%\w+%|%s)$/, // $db_pass, %DB_PASSWORD%
  /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]*(?:PASS(?:WORD)?|TOKEN))$/, // DB_PASSWORD
  /^[a-z]+(?:[A-Z][a-z]+)*(?:Password|Secret|Token|Key)$/,
  /^[*xX.•]+$|\.{3}|…|x{4}|X{4}|[-_][xX]{3}$/,
  pattern`^(?:[a-z_]*_)?${SECRET}$`,
  pattern`^(?:${TYPE}|${NO_VALUE})$`,
  pattern`^${ALGORITHM}(?:[-_/+ ]?${ALGORITHM}|[-_/ ][a-z\d]{1,6}){0,4}$`,
  pattern`(?:^|[-_ ])${MAKE_BELIEVE}(?:$|[-_ ])|^your|api[-_]key`,
];

const END_OF_A_SENTENCE = /(?<=\w)[.:}\]]{1,2}$/;

/** Whether a value only stands for a secret: a placeholder, a variable, a type or an algorithm. */
export const isStandIn = (value: string): boolean => matchesAny(STAND_INS, value.replace(END_OF_A_SENTENCE, ""));

/** A URL, an ARN, a path or a file's name. Base64 has slashes too, but no words between them. */
const PLACE =
  /^[a-z][a-z\d+]*:(?:\/\/|[a-z_]+[:/])|^[.~]{0,2}\/[a-z\d_./-]*$|(?:^|\/)[a-z][a-z_.-]{3,60}\/(?=[a-z]{3}|\d{4}|[A-Z][a-z]{2})|^[\w./-]+\.[a-z]{2,5}(?::[\d-]+)?$/;

/** Whether a value says where a secret is kept. */
export const isPlace = (value: string): boolean => PLACE.test(value);

/** How much of a value is judged. */
export const JUDGED_CHARS = 64;

interface Oddity {
  readonly oddity: (start: number, end: number) => number;
  readonly hasOddRun: (from: number, reach: number) => boolean;
}

const kernel = new Kernel<Oddity>("oddity", {});
const encoder = new TextEncoder();

/** How many of a value's neighbouring characters would not stand together in words, names and numbers. */
export function oddityOf(value: string): number {
  const bytes = encoder.encode(value);
  const [start] = kernel.place(bytes);
  return kernel.call.oddity(start, start + bytes.length);
}

/** The quick test that the survey of a file makes too: whether something within `reach` could be random. */
export const hasOddRun = (text: string, reach: number): boolean =>
  kernel.call.hasOddRun(kernel.place(encoder.encode(text.slice(0, reach + 2 * JUDGED_CHARS)))[0], reach);

const LEAST_ODDITY = 4;
/** More than half of a random value's pairs are odd, and a third of some names'. */
const ODD_SHARE = { ofAName: 0.4, ofAnyOther: 0.2 };

const hasWord = (value: string): boolean =>
  value.match(/[A-Za-z][a-z]{4,}/g)?.some((run) => oddityOf(run) * 6 < run.length) ?? false;

const ALGORITHMS = globalPattern`(?<![a-z\d])${ALGORITHM}+(?![a-z\d])`;
/** A list of short ids and abbreviations, such as `e2e-k8s-i18n`, is as odd as a secret. */
const LONG_PIECE = /[^-_./:,<>]{8}/;
const FRACTION_OR_RANGE = /(?:^|=)-?[\da-f]{1,40}\.{1,3}[\da-f]+$/;

/** A value that is plainly given to a name may be short. Any other must leave no doubt. */
export function isRandom(value: string, isGiven: boolean): boolean {
  if (value.length < (isGiven ? 8 : 16)) return false;
  const isInPieces = !LONG_PIECE.test(value);
  if (isInPieces && (value.length < 16 || (!isGiven && !/[a-z]\d*[A-Z]/.test(value)))) return false;
  const oddity = oddityOf(value.replace(ALGORITHMS, ""));
  if (oddity < LEAST_ODDITY || FRACTION_OR_RANGE.test(value)) return false;
  const mayBeName = isInPieces || hasWord(value) || (!isGiven && /[./(]/.test(value));
  if (oddity >= value.length * (mayBeName ? ODD_SHARE.ofAName : ODD_SHARE.ofAnyOther)) return true;
  // As in `shop_production_…`.
  const pieces = value.split(/[-_.:]/);
  return pieces.length > 1 && pieces.some((piece) => isRandom(piece, false));
}

/** Hexadecimal digits, as in a hash or a UUID. Many keys look the same. */
export const looksLikeId = (value: string): boolean =>
  /^(?:0x)?[\da-f]{16,}$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
