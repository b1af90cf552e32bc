import { isStandIn, MASK } from "./values";

/** `user:password`, in a URL or after curl's `-u`. */

export const SIGNS_OF_LOGINS = ["://", " -u", " --u"];

/** A password may hold `/` and `@`, so it runs to the last `@` before a query or another URL. */
const IN_A_URL =
  /(:\/\/(?!git@|[A-Z]:)[^\s:/?#|[\]`"]{0,128}:)((?:(?!:\/\/|[?&]\w{1,40}=)[^\s`"]){1,256})(?=@(?!sha\d{3}:)[\w[$<{])/g;
const AFTER_CURL = /( (?:-u ?|--user[ =])\\?["']?[^\s:"'`]{1,128}:)([^\s"'`\\]{1,256})/g;
const PORT = /^(?:\d{1,5}|port)[/?#|,;)\]>]/i;
/** `docker run -u` takes a user and a group. */
const USER_AND_GROUP = /[ =]["']?(\w+):\1$|[ =]["']?\d+:\d+$/;

const maskInUrl = (whole: string, before: string, password: string): string =>
  PORT.test(password) || isStandIn(password) ? whole : before + MASK;

function maskAfterCurl(whole: string, before: string, password: string, at: number, text: string): string {
  // A command's later lines begin with an option.
  const line =
    text
      .slice(Math.max(0, at - 500), at + 2)
      .split("\n")
      .at(-1) ?? "";
  const isCurl = /\bcurl\b/.test(line) || (/^\s*-/.test(line) && !USER_AND_GROUP.test(whole));
  return isCurl && !password.startsWith("//") && !isStandIn(password) ? before + MASK : whole;
}

export const maskLogins = (text: string): string =>
  text.replace(IN_A_URL, maskInUrl).replace(AFTER_CURL, maskAfterCurl);
