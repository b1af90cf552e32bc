import { spawn } from "node:child_process";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "../../core/base/limits";
import { clip, oneLine } from "../../core/base/strings";
import { codeOf, statOf } from "../disk/path-probes";

/** The one module that starts a process. A repo's own config must not make git run a program, fetch or write. */

export interface GitFault {
  /** `absent`: there is no git to start, or no repo. `refused`: it will not read this one. The others may pass. */
  readonly kind: "absent" | "refused" | "hung" | "failed";
  /** Completes "git …", and holds no path, since a remote caller may read it. */
  readonly reason: string;
  readonly fix: string;
}

/** Each reads only. `status`, `diff` and `blame` would run the repo's filters. */
type GitCommand =
  | "for-each-ref"
  | "rev-parse"
  | "rev-list"
  | "merge-base"
  | "ls-tree"
  | "diff-tree"
  | "cat-file"
  | "check-ignore"
  | "ls-files"
  | "config"
  | "log";

/** These exit 1 when the answer is "none". */
const MAY_FIND_NOTHING: readonly GitCommand[] = ["rev-parse", "merge-base", "check-ignore", "config"];

/** An older git takes `core.fsmonitor=false` for a program's name, and every git takes the empty value for "off". */
const GUARDS = ["--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=", "-c", "log.showSignature=false"];

/** Inherited `GIT_*` variables, as in a git hook, would point git at another repo. Three only name the user's config. */
const DROPPED = /^GIT_(?!CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)$)/i;

const environmentAt = (top: string): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !DROPPED.test(name))),
  LC_ALL: "C",
  GIT_CEILING_DIRECTORIES: path.dirname(top),
  // Either stops a partial clone from fetching. `protocol.allow` does not, as the repo's own setting wins.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
});

/** By its absolute path: Windows, or a relative folder in PATH, would find a `git` that lies in the repo. */
const findGit = (): string | undefined =>
  (process.env["PATH"] ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, process.platform === "win32" ? "git.exe" : "git"))
    .find((file) => path.isAbsolute(file) && statOf(file)?.isFile());

const OR_TURN_OFF = 'or set "git": false on its entry in the config.';
const NO_GIT: GitFault = { kind: "absent", reason: "is not on the PATH", fix: `Install git, ${OR_TURN_OFF}` };

const KNOWN_FAULTS: readonly (readonly [RegExp, GitFault])[] = [
  [/not a git repository|gitfile/, { kind: "absent", reason: "finds no repo", fix: `Mend .git, ${OR_TURN_OFF}` }],
  [
    /dubious ownership|unsafe repository/,
    {
      kind: "refused",
      reason: "refuses a repo that another user owns",
      fix: `If you trust it, add it to safe.directory in your git config, ${OR_TURN_OFF}`,
    },
  ],
  [
    /unknown option|unknown repository extension/i,
    { kind: "refused", reason: "is too old for this repo", fix: `Install a newer git, ${OR_TURN_OFF}` },
  ],
];

const faultIn = (said: string): GitFault =>
  KNOWN_FAULTS.find(([pattern]) => pattern.test(said))?.[1] ?? {
    kind: "failed",
    reason: "failed",
    fix: `Mend what it reports (${clip(oneLine(said), 300)}), ${OR_TURN_OFF}`,
  };

const HUNG: GitFault = { kind: "hung", reason: "gave no answer in time", fix: `Try "git log" there, ${OR_TURN_OFF}` };
const TICKS_IN_A_SECOND = 10;
/** A git that is sending a large repo is not hanging, so its output buys it time. */
const BYTES_IN_A_TICK = 1024 * 1024;
/** The blobs of a whole repo, with room for their headers and for the one that passes the limit. */
const MOST_OUTPUT = LIMITS.repoBytes + 2 * LIMITS.fileBytes;

/** For a walk of the disk or of the history. Each has a `Git` of its own, as its fault is no reason to doubt the rest. */
export const LONG_SECONDS = 15;

let mostSeconds = Infinity;

/** For a command with a deadline of its own, which would rather read the files as they lie than wait. */
export const hurryGit = (seconds = 1): void => void (mostSeconds = seconds);

function run(top: string, args: [GitCommand, ...string[]], input: string, seconds: number): Promise<Buffer | GitFault> {
  const program = findGit();
  if (program === undefined) return Promise.resolve(NO_GIT);
  return new Promise<Buffer | GitFault>((resolve, reject) => {
    const child = spawn(program, [...GUARDS, ...args], { cwd: top, env: environmentAt(top), windowsHide: true });
    const chunks: Buffer[] = [];
    let [size, said, ticks] = [0, "", Math.min(seconds, mostSeconds) * TICKS_IN_A_SECOND];
    // Ticks and not a deadline, or the time in which another call held this thread would count against git.
    const timer = setInterval(() => --ticks > 0 || end(HUNG), 1000 / TICKS_IN_A_SECOND).unref();
    const end = (outcome: Buffer | GitFault): void => {
      clearInterval(timer);
      child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
      resolve(outcome);
    };
    child.on("error", reject);
    child.on("close", (code) =>
      end(code === 0 || (code === 1 && MAY_FIND_NOTHING.includes(args[0])) ? Buffer.concat(chunks) : faultIn(said)),
    );
    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      ticks += chunk.length / BYTES_IN_A_TICK;
      if ((size += chunk.length) > MOST_OUTPUT) end(faultIn("its answer is too long"));
    });
    child.stderr.on("data", (chunk: Buffer) => (said = (said + chunk.toString()).slice(0, 2000)));
    child.stdin.on("error", () => undefined).end(input);
  }).catch((error: unknown): GitFault => ({ ...NO_GIT, reason: `cannot start (${codeOf(error)})` }));
}

const lanes = Array.from({ length: 8 }, (): Promise<unknown> => Promise.resolve());
const PATIENCE_MS = 200;

/** A few at a time, or a thousand repos would use up the open files. One that hangs soon gives up its lane. */
function inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
  const free = lanes.shift() as Promise<unknown>;
  const outcome = free.then(work);
  lanes.push(free.then(() => Promise.race([outcome, delay(PATIENCE_MS, undefined, { ref: false })])));
  return outcome;
}

/** Git in one repo. A command that fails gives undefined, and leaves its fault here. */
export class Git {
  fault: GitFault | undefined;

  constructor(
    private readonly top: string,
    private readonly seconds = 5,
  ) {}

  async bytes(args: [GitCommand, ...string[]], input = ""): Promise<Buffer | undefined> {
    // Any other fault would only come again, and a hang would be waited for again.
    if (this.fault && this.fault.kind !== "failed") return undefined;
    const outcome = await inTurn(() => run(this.top, args, input, this.seconds));
    if (Buffer.isBuffer(outcome)) return outcome;
    this.fault = outcome;
    return undefined;
  }

  async text(args: [GitCommand, ...string[]], input = ""): Promise<string | undefined> {
    return (await this.bytes(args, input))?.toString();
  }
}
