import type { LineRange } from "../document/text/content";
import type { Document } from "../extract/document";

/** A link to some lines as they stand in a pushed commit. No library that was tried gets all of these hosts right. */

interface Target extends LineRange {
  /** The repo's page. */
  readonly web: string;
  readonly commit: string;
  /** Escaped. */
  readonly path: string;
}

/** Each asks for the source, since a rendered page has no lines. */
const HOSTS: readonly (readonly [RegExp, (target: Target) => string])[] = [
  [
    /^github\.|\.ghe\.com$/,
    ({ web, commit, path, start, end }) => `${web}/blob/${commit}/${path}?plain=1#L${start}-L${end}`,
  ],
  [/^gitlab\./, ({ web, commit, path, start, end }) => `${web}/-/blob/${commit}/${path}?plain=1#L${start}-${end}`],
  [/^bitbucket\.org$/, ({ web, commit, path, start, end }) => `${web}/src/${commit}/${path}#lines-${start}:${end}`],
  [
    /^dev\.azure\.com$|\.visualstudio\.com$/,
    ({ web, commit, path, start, end }) =>
      `${web}?path=/${path}&version=GC${commit}&line=${start}&lineEnd=${end + 1}&lineStartColumn=1&lineEndColumn=1&_a=contents`,
  ],
  [
    /^(?:codeberg\.org$|forgejo\.|gitea\.)/,
    ({ web, commit, path, start, end }) => `${web}/src/commit/${commit}/${path}?display=source#L${start}-L${end}`,
  ],
];

/** A URL, or scp's `user@host:path`. The login is matched only to be left behind. */
const REMOTE =
  /^(?:(?<scheme>https?|ssh|git|git\+ssh):\/\/)?(?:[^/]*@)?(?<host>[a-z\d.-]+)(?<port>:\d+(?=\/))?[:/](?<repo>[\w%.~/ -]+?)(?:\.git)?\/?$/i;
const AZURE_OVER_SSH = /^v3\/([^/]+\/[^/]+)\/([^/]+)$/;

function webPageOf(remote: string): { host: string; web: string } | undefined {
  const { scheme = "", host: written, port = "", repo = "" } = REMOTE.exec(remote)?.groups ?? {};
  if (written === undefined) return undefined;
  const [, project, name] = /\.(?:azure|visualstudio)\.com$/i.test(written) ? (AZURE_OVER_SSH.exec(repo) ?? []) : [];
  const host = project ? "dev.azure.com" : written.toLowerCase().replace(/^(?:ssh|altssh|www)\./, "");
  const origin = /^http/i.test(scheme) ? `${scheme.toLowerCase()}://${host}${port}` : `https://${host}`;
  return {
    host,
    web: `${origin}/${project ? `${project}/_git/${name}` : repo.replace(/^\//, "")}`.replaceAll(" ", "%20"),
  };
}

export function permalinkTo({ git }: Document, { start, end }: LineRange): string | undefined {
  if (!git?.pushed) return undefined;
  const { remote, commit, path } = git.pushed;
  const page = webPageOf(remote);
  const linkTo = page && HOSTS.find(([host]) => host.test(page.host))?.[1];
  return (
    page && linkTo?.({ web: page.web, commit, path: path.split("/").map(encodeURIComponent).join("/"), start, end })
  );
}
