import type { StoreFormat } from "../../layout/placement";
import type { RepoTree } from "../../tree";
import type { OutlinedFile } from "../catalog/document";
import { readLumem } from "./lumem";
import { readLuminaVault } from "./lumina-vault";
import { readMemvault } from "./memvault";
import { readMindvault } from "./mindvault";
import type { Reading, StoreReader } from "./store-reader";

const READERS: Record<StoreFormat, StoreReader> = {
  "lumina-vault": readLuminaVault,
  mindvault: readMindvault,
  memvault: readMemvault,
};

/** lumem's files lie inside an ordinary repo, which has no format. */
export const readStoreFile = (file: OutlinedFile, tree: RepoTree): Reading =>
  (tree.layout.format ? READERS[tree.layout.format] : readLumem)(file, tree);
