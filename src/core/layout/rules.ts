import { anyOf, pattern } from "../base/pattern";
import { DATA_EXTENSION, DOCUMENT_EXTENSION, fileNameOf, folderOf, isInside, joinPath, relativePath } from "./paths";
import type { DeclaredFolder, Layout, Placement } from "./placement";
import { covers, globFor, includedBy, namedFolders } from "./reach";
import { dateInName, placeAmongRecords } from "./record-paths";
import { type FileRule, LAYOUTS, type Row, STORES } from "./table";
import { waveNamed } from "./waves";

export type { DocumentKind, Layout, Placement, StoreFormat } from "./placement";

/** Reads the table of layouts: what a file is, from its path alone. */

const compileRules = (rules: readonly FileRule[] = []) =>
  rules.map(([name, kind, wave]) => ({ name: pattern`^(?:${name})\.\w+$`, kind, wave }));

function compile(row: Row) {
  const holder = row.under ? "" : row.home ? "(?:.*?/)??" : "(?:.*/)?";
  const [home, feature] = [row.home, row.feature].map((part) => (part ? `(?:${part})/` : ""));
  const start = pattern`^(?<holder>${holder})(?<home>${home ?? ""})${feature ?? ""}`;
  return { row, start, files: compileRules(row.files), data: compileRules(row.data) };
}

type CompiledRow = ReturnType<typeof compile>;

const ROWS = LAYOUTS.map(compile);
const STORE_ROWS = new Map(Object.entries(STORES).map(([format, row]) => [format, [compile(row)]]));

const SAMPLES = anyOf`_*(?:fixtures?|templates?|mocks?|snapshots?)_*, test[-_]?data, examples?, samples?, partials, skills, vendor, third[-_]?party, site-packages`;
const TESTS = anyOf`_*tests?_*, (?:integration|e2e)-tests?`;
const IN_SAMPLES = pattern`(?:^|/)${SAMPLES}/`;
const IN_TESTS = pattern`(?:^|/)${TESTS}/`;
const IN_PROMPTS = /(?:^|\/)(?:commands?|prompts?)\/$/i;
const UP_TO_SAMPLES = pattern`^(?:.*?/)??(?:${SAMPLES}|${TESTS})(?=/)`;
const NUMBERED = /(?:^|\/)(?:[a-z]{1,8}[-_]?)?\d{3}[^/]*(?:\/(?:readme|index))?\.\w+$/i;
const NESTED_DOCS = /^(?:.*?\/)??docs?\//i;
const HINTED_FOLDER = /^(?:architecture|evolution)\/([^/]+)\//i;

export const declaredFolderOf = (layout: Layout, path: string): DeclaredFolder | undefined =>
  layout.declaredFolders.find((folder) => (folder.path === "" ? folderOf(path) === "" : isInside(folder.path, path)));

/** The docs folder that holds a path, with its slash: the repo's own, or a package's. */
const docsHolding = ({ docsFolder }: Layout, path: string): string | undefined =>
  isInside(docsFolder, path) ? docsFolder && `${docsFolder}/` : NESTED_DOCS.exec(path)?.[0];

/** The innermost folder above a path that the config or a marker names. Whatever it is called, it is meant. */
function vouchedFolder(layout: Layout, path: string): string {
  const named = [layout.docsFolder, ...layout.declaredFolders.map((each) => each.path), ...namedFolders(layout)];
  return named.reduce((best, each) => (each.length > best.length && isInside(each, path) ? each : best), "");
}

/** Whether folders on the way mark a file as a fixture, a template or someone else's. */
function isSample(kind: Placement["kind"], folders: string): boolean {
  // A team's rules for its tests lie in the tests' own folder.
  if (kind === "conventions") return IN_SAMPLES.test(folders) || IN_TESTS.test(folders.replace(/[^/]+\/$/, ""));
  return IN_SAMPLES.test(folders) || IN_TESTS.test(folders) || IN_PROMPTS.test(folders);
}

export const sampleFolderOf = (path: string): string | undefined => UP_TO_SAMPLES.exec(path)?.[0];

/** The folder in which a document, or the folder that it stands for, has a number. */
export function numberedFolderOf(path: string): string | undefined {
  const at = DOCUMENT_EXTENSION.test(path) ? NUMBERED.exec(path)?.index : undefined;
  return at === undefined ? undefined : path.slice(0, at);
}

/** Features of the same name in two packages stay apart. */
function featureId(name: string, holder: string): string {
  const owner = fileNameOf(holder.replace(/(?:(?:^|\/)docs?)?\/$/i, ""));
  return joinPath(owner, name);
}

function placeBy(
  { row, start, files, data }: CompiledRow,
  layout: Layout,
  path: string,
): Placement | "unread" | undefined {
  const docs = row.under === "docs" ? docsHolding(layout, path) : "";
  const match = docs === undefined ? null : start.exec(path.slice(docs.length));
  if (!match) return undefined;
  const rest = match.input.slice(match[0].length);
  const rule = (DATA_EXTENSION.test(path) ? data : files).find(({ name }) => name.test(rest));
  if (!rule) return undefined;
  const { kind } = rule;
  if (kind === "unread") return kind;

  const { home = "", feature, date, archived } = match.groups ?? {};
  const holder = `${docs}${match.groups?.["holder"]}`;
  const below = vouchedFolder(layout, path).length;
  if (isSample(kind, holder.slice(below)) || (kind === "adr" && isSample(kind, rest)))
    return kind === "adr" ? "unread" : undefined;
  const record = kind === "adr" ? placeAmongRecords(home ? rest : joinPath(fileNameOf(folderOf(path)), rest)) : {};
  if (!record) return "unread";
  const alone = kind === "adr" ? joinPath(globFor(folderOf(path)), `*${/\.\w+$/.exec(path)?.[0]}`) : globFor(path);
  return {
    kind,
    layoutName: row.name,
    place: home ? `${globFor(holder + home)}**` : alone,
    feature: feature && featureId(feature, holder === `${layout.docsFolder}/` ? "" : holder),
    featureHint: row.under === "docs" ? HINTED_FOLDER.exec(match.input)?.[1] : undefined,
    wave: rule.wave ?? (feature ? waveNamed(rest.split("/")[0]) : undefined),
    isArchived: archived === undefined ? undefined : true,
    date: date ?? (feature && dateInName(feature)),
    governs: kind === "conventions" && holder !== "" ? holder.slice(0, -1) : undefined,
    ...record,
  };
}

/** A folder that was named for its records may hold other pages too, so there the name decides. */
function placeAsNamed(layout: Layout, path: string, isIncluded: boolean): Placement | undefined {
  const inside = relativePath(vouchedFolder(layout, path), path);
  const isRecord = declaredFolderOf(layout, path)
    ? /^(?:\d|adr)/i.test(fileNameOf(path))
    : isIncluded && numberedFolderOf(inside) === "";
  return isRecord && !isSample("adr", inside) ? placeAmongRecords(inside) : undefined;
}

const isPlain = ({ kind, feature }: Placement): boolean =>
  feature === undefined && kind !== "adr" && kind !== "conventions" && kind !== "memory";

/** Undefined for a file that we do not read. Whether an entry covers the path is for `reachOf` to say. */
export function classify(layout: Layout, path: string): Placement | undefined {
  const isDocument = DOCUMENT_EXTENSION.test(path);
  if (!isDocument && !DATA_EXTENSION.test(path)) return undefined;
  let placed: Placement | undefined;
  for (const row of STORE_ROWS.get(layout.format ?? "") ?? ROWS) {
    const found = placeBy(row, layout, path);
    if (found === "unread") return undefined;
    if ((placed = found)) break;
  }
  if (!isDocument || layout.format || (placed && !isPlain(placed))) return placed;
  const isIncluded = covers(includedBy(layout), path);
  const isWanted = isIncluded || isInside(layout.docsFolder, path);
  return placeAsNamed(layout, path, isIncluded) ?? placed ?? (isWanted ? { kind: "docs" } : undefined);
}

/** Whether leaving it unread could make a decision seem not to exist. */
export const isDecisionLike = ({ kind }: Placement): boolean =>
  kind === "adr" || kind === "decision-log" || kind === "delta" || kind === "evolution" || kind === "conventions";
