import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { isPrivatePath } from "../../core/document/layout/reach";
import type { Placement } from "../../core/document/layout/placement";
import { DOCUMENT_EXTENSION } from "../../core/document/layout/paths";
import { outlineOf } from "../../core/document/outline";
import { importsOf } from "../../core/extract/imports";
import { excluderFor, followerFor, type LocatedFile } from "./boundary";
import type { ListedRepo } from "./list-repo";
import { existsOncePulled, type OpenRepo } from "./open-repo";
import type { ReadFile, Texts } from "./texts";

/** Follows the `@` imports of a repo's conventions files. What they bring in is conventions too. */

/** As far as Claude Code follows them. */
const MOST_HOPS = 5;

function locate(repo: OpenRepo, file: string): LocatedFile[] {
  const absolute = path.join(repo.root, file);
  const target = !isPrivatePath(file) && existsOncePulled(repo, absolute) && followerFor(repo)(absolute);
  if (!target || !("real" in target) || !DOCUMENT_EXTENSION.test(target.real)) return [];
  const located = { path: file, real: target.real };
  return excluderFor(repo)(located, false) ? [] : [located];
}

export interface Imported {
  /** Those that the listing did not have. */
  readonly added: readonly ReadFile[];
  readonly placements: ReadonlyMap<string, Placement>;
}

export async function importedBy(read: readonly ReadFile[], listed: ListedRepo, texts: Texts): Promise<Imported> {
  const added: ReadFile[] = [];
  const placements = new Map<string, Placement>();
  const placementOf = ({ file }: ReadFile): Placement | null | undefined =>
    placements.get(file.path) ?? listed.placements?.get(file.path);
  let importers = listed.repo.coversTop ? read.filter((each) => placementOf(each)?.kind === "conventions") : [];
  for (let hop = 0; hop < MOST_HOPS && importers.length > 0; hop++) {
    const next: ReadFile[] = [];
    for (const importer of importers) {
      const content = importer.text?.content;
      if (typeof content !== "object") continue;
      const { path: from } = importer.file;
      const { governs, importedBy: first = from } = placementOf(importer) ?? {};
      const imports = new Set(importsOf({ path: from, outline: outlineOf({ path: from, content }) }));
      for (const file of [...imports].slice(0, LIMITS.importsInFile).flatMap((each) => locate(listed.repo, each))) {
        const known = [...read, ...added].find((each) => each.file.real === file.real);
        const placement = known && placementOf(known);
        // A record or a log stays what it is.
        if (placement && placement.kind !== "docs") continue;
        const [imported] = known ? [known] : await texts.pulled([texts.fromDisk(file)]);
        if (!imported) continue;
        if (!known) added.push(imported);
        placements.set(imported.file.path, { kind: "conventions", governs, importedBy: first });
        next.push(imported);
      }
    }
    importers = next;
  }
  return { added, placements };
}
