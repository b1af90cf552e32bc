import os from "node:os";
import path from "node:path";
import { parseTree } from "jsonc-parser";
import { isProblem } from "../../../core/answers/problem";
import { userConfigPath } from "../../config/locate";
import { readConfig } from "../../config/parse";
import { identityOf, repoAt, type RepoEntry, reposOf } from "../../config/repos";
import type { Entry } from "../../config/schema";
import { ancestorsOf, realPathOf, relativeInside, statOf } from "../../disk/probe";
import { isRefusal, readTextFile, type TextFile } from "../clients/text-file";
import { jsonEditor } from "../json-editor";

const withSlashes = (file: string): string => file.split(path.sep).join("/");

function fromHome(folder: string): string {
  const inside = relativeInside(realPathOf(os.homedir()) ?? os.homedir(), folder);
  return inside === undefined ? withSlashes(folder) : `~/${inside}`;
}

/** Through a link, `..` leads to one place or another depending on the name by which the config was found. */
function isBehindLink(folder: string): boolean {
  const existing = ancestorsOf(folder).find(statOf) ?? folder;
  return realPathOf(existing) !== existing && process.platform !== "win32";
}

/** A config, and the entries that `init` means to add to it. */
export class ConfigDraft {
  readonly added: Entry[] = [];

  private constructor(
    readonly file: TextFile,
    private readonly repos: RepoEntry[],
  ) {}

  /** A string says why the file cannot be added to. */
  static open(configPath: string): ConfigDraft | string {
    const file = readTextFile(configPath);
    if (isRefusal(file)) return `The config ${configPath} ${file.refusal}.`;
    if (file.text.trim() === "") return new ConfigDraft(file, []);
    const config = readConfig(configPath);
    if (isProblem(config)) return config.message;
    return new ConfigDraft(file, reposOf(config.entries, path.dirname(configPath)).repos);
  }

  /** The repo that already serves this one, be it through a glob, a link or another of its folders. */
  covering(repo: RepoEntry): RepoEntry | undefined {
    const root = realPathOf(repo.root);
    const isSame = (other: RepoEntry): boolean =>
      identityOf(other) === identityOf(repo) ||
      (other.format === repo.format && realPathOf(other.root) === root && statOf(other.docPath) !== undefined);
    return this.repos.find(isSame);
  }

  /** How an entry with an absolute doc-path would be written. */
  written(entry: Entry): Entry {
    const repo = repoAt(entry["doc-path"], entry);
    const name = this.freeName(repo);
    const docPath = entry.format ? fromHome(entry["doc-path"]) : this.portable(entry["doc-path"]);
    const { "repo-name": given, ...rest } = entry;
    const needsName = given !== undefined || name !== repo.name;
    return { ...(needsName && { "repo-name": name }), ...rest, "doc-path": docPath };
  }

  /** Returns the name that it will be served under. */
  add(entry: Entry): string {
    const written = this.written(entry);
    const repo = repoAt(entry["doc-path"], written);
    this.added.push(written);
    this.repos.push(repo);
    return repo.name;
  }

  text(): string {
    const list = parseTree(this.file.text)?.type === "object" ? ["repos"] : [];
    return this.added.reduce((text, entry) => jsonEditor.set(text, [...list, Infinity], entry), this.file.text);
  }

  private portable(docPath: string): string {
    const folder = path.dirname(this.file.path);
    const relative = withSlashes(path.relative(folder, docPath));
    if (this.file.path === userConfigPath() || path.isAbsolute(relative) || isBehindLink(folder))
      return fromHome(docPath);
    // Without "./", a repo named "~" or "HOME" would be taken for the home folder.
    return relative.startsWith("../") ? relative : `./${relative}`;
  }

  /** Names are also matched ignoring case, so they must differ by more. */
  private freeName({ name, root }: RepoEntry): string {
    const isTaken = (each: string): boolean =>
      this.repos.some((repo) => repo.name.toLowerCase() === each.toLowerCase());
    if (!isTaken(name)) return name;
    const longer = `${path.basename(path.dirname(root))}-${name}`;
    let free = longer;
    for (let count = 2; isTaken(free); count++) free = `${longer}-${count}`;
    return free;
  }
}
