/** One word of a command line that a person or a client will run. */
export function shellQuoted(word: string, platform: string = process.platform): string {
  if (platform !== "win32") return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  // Git Bash and cmd both take forward slashes and double quotes, and a Windows path cannot hold the latter.
  const slashed = word.replaceAll("\\", "/");
  return /^[\w+:./~-]+$/.test(slashed) ? slashed : `"${slashed}"`;
}

export const commandLineOf = (words: readonly string[]): string => words.map((word) => shellQuoted(word)).join(" ");
