import type { Asset } from "../../core/commands/html-export";

/** The register's script and styles. `npm run build` makes them from `../page/`. */
export declare const SCRIPT: Asset;
export declare const STYLE: Asset;
