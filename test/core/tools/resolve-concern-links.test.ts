import { expect, test } from "vitest";
import { adr, call, repoOf, resolve } from "../helpers";
import { alternatives, byRank } from "./matches";

const FILES = {
  "docs/adr/0001-a.md": adr("Ledger", "Keep one ledger.", { rest: alternatives("Paper") }),
  "docs/adr/0002-b.md": adr("Backups", "Copy the ledger."),
};
const pushedTo = (remote) => {
  const git = Object.keys(FILES).map((path) => [path, { pushed: { remote, commit: "c0ffee", path: "my app/a#.md" } }]);
  return repoOf(FILES, { git: Object.fromEntries(git) });
};
const AT = "c0ffee/my%20app/a%23.md";
const AZURE =
  "?path=/my%20app/a%23.md&version=GCc0ffee&line=1&lineEnd=16&lineStartColumn=1&lineEndColumn=1&_a=contents";

test.each([
  ["git@GitHub.com:acme/shop.git", `https://github.com/acme/shop/blob/${AT}?plain=1#L1-L15`],
  ["ssh://git@ssh.github.com:443/acme/shop", `https://github.com/acme/shop/blob/${AT}?plain=1#L1-L15`],
  [
    "http://me:hunter2@gitlab.www.test:8080/a/b/shop",
    `http://gitlab.www.test:8080/a/b/shop/-/blob/${AT}?plain=1#L1-15`,
  ],
  ["bitbucket.org:/acme/shop.git", `https://bitbucket.org/acme/shop/src/${AT}#lines-1:15`],
  ["https://codeberg.org/acme/shop/", `https://codeberg.org/acme/shop/src/commit/${AT}?display=source#L1-L15`],
  ["git@ssh.dev.azure.com:v3/acme/Web Shop/shop", `https://dev.azure.com/acme/Web%20Shop/_git/shop${AZURE}`],
  ["https://acme.visualstudio.com/web/_git/shop", `https://acme.visualstudio.com/web/_git/shop${AZURE}`],
  ["https://git.example.com/acme/shop.git", undefined],
  ["/srv/git/shop.git", undefined],
])("with the remote %s, the best match alone links to %s", (remote, url) =>
  expect(byRank(resolve(pushedTo(remote), "ledger", { limit: 2 })).map((match) => match.url)).toEqual([url, undefined]),
);

test("a plan links to its first touch and to the ground of a conflict", () => {
  const plan = "- Keep the ledger on paper.\n- Copy the ledger for backups.";
  const { touches, points } = call("resolve_concern", pushedTo("git@github.com:acme/shop"), { plan });
  const linked = (entries) => entries.flatMap(({ url }, place) => (url ? `${place} ${url.split("#")[1]}` : []));
  expect(touches).toHaveLength(2);
  expect([touches, ...points.map(({ evidence }) => evidence)].map(linked)).toEqual([["0 L9-L11"], ["0 L15-L15"], []]);
});
