/** A hook is one line for a shell, so its paths must be quoted, and read back to be checked. */

export function quoted(word: string, platform: string = process.platform): string {
  if (platform !== "win32") return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  // Git Bash and cmd both take forward slashes and double quotes, and a Windows path cannot hold the latter.
  const slashed = word.replaceAll("\\", "/");
  return /^[\w+:./~-]+$/.test(slashed) ? slashed : `"${slashed}"`;
}

export const commandLineOf = (words: readonly string[]): string => words.map((word) => quoted(word)).join(" ");

/** Nothing is expanded between single quotes, of which PowerShell also knows the curly ones. */
export const powerShellLineOf = (words: readonly string[]): string =>
  `& ${words.map((word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`).join(" ")}`;

/** Undoes `commandLineOf`. It is no shell parser. */
export const wordsOf = (line: string): string[] =>
  (line.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, "$1$2$3"),
  );
