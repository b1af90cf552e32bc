import { anyOf, matchesAny, pattern } from "../../base/pattern";

const SECRET = anyOf`pass(?:word|wd|phrase)?, pwd?, secret, token, key, credentials?`;
const TYPE = anyOf`str(?:ing)?, secret(?:str|string), text, bytes, bool(?:ean)?, number, u?int\d*, varchar, uuid\w{0,2}`;
const ALGORITHM = anyOf`argon2\w{0,2}, [bs]crypt, pbkdf2, sha-?\d+, [hre]s\d{3}, ed25519, aes-?\d+, base64\w{0,3}, oauth2?, jwt`;
const NO_VALUE = anyOf`true, false, null, nil, none, undefined, required, optional, unset, empty, value, todo, tbd`;
const MAKE_BELIEVE = anyOf`your, example, sample, dummy, fake, placeholder, redacted, change[-_]?(?:me|it|this), replace, here`;

const STAND_INS = [
  /^(?:[<{[(]|[$#%][{(]|&lt;)/, // <password>, {{ secret }}, ${DB_PASSWORD}
  /^(?:\$(?:env:)?(?:[A-Za-z_]+|\d|[A-Za-z][A-Za-z\d]*_\w+)|%\w+%|%s)$/, // $db_pass, %DB_PASSWORD%
  /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]*(?:PASS(?:WORD)?|TOKEN))$/, // DB_PASSWORD
  /^[a-z]+(?:[A-Z][a-z]+)*(?:Password|Secret|Token|Key)$/,
  /^[*xX.•]+$|\.{3}|…|[xX]{4}|[-_][xX]{3}$/,
  pattern`^(?:[a-z_]*_)?${SECRET}$`,
  pattern`^(?:${TYPE}|${ALGORITHM}|${NO_VALUE})$`,
  pattern`(?:^|[-_ ])${MAKE_BELIEVE}(?:$|[-_ ])|^your|api[-_]key`,
];

const END_OF_A_SENTENCE = /(?<=\w)[.:}\]]$/;

/** Whether a value only stands for a secret: a placeholder, a variable or a type. */
export const isStandIn = (value: string): boolean => matchesAny(STAND_INS, value.replace(END_OF_A_SENTENCE, ""));
