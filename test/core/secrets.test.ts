import { expect, test } from "vitest";
import { maskSecrets } from "../../src/core/text/secrets";
import { resolve } from "./helpers";

// Everything is put together at run time, so that no secret scanner trips on this file.
const random = (length: number) => "q7Zk2Mw9Rb4Tn6Vc".repeat(8).slice(0, length);
const marker = (edge: string, kind = "RSA PRIVATE") => `-----${edge} ${kind} KEY-----`;
const url = (password: string, host = "db.example") => `postgres://app:${password}@${host}/shop`;

test.each([
  ...["ghp_", "gho_", "ghs_", "github_pat_11A_", "glpat-", "glrt-", "xoxb-12-", "xapp-1-"],
  ...["sk-", "sk-proj-", "sk-ant-api03-a_", "sk_live_", "rk_test_", "whsec_", "AIza", "ya29.", "GOCSPX-"],
  ...["npm_", "hf_", "dop_v1_", "pypi-AgE", "hooks.slack.com/services/T0/B0/", `SG.${random(22)}.`],
  ...[`eyJ${random(12)}.eyJ`, `eyJ${random(12)}.eyJ${random(12)}.`],
])("masks a token that begins with %s", (prefix) => {
  const token = prefix + random(36);
  expect(maskSecrets(`KEY_${token} and "${token}"`.replace("KEY_eyJ", "KEY=eyJ"))).toMatch(
    /^KEY.\[redacted\] and "\[redacted\]"$/,
  );
});

test.each([
  [`AKIA${random(16).toUpperCase()},`, "[redacted],"],
  [`ASIA${random(16).toUpperCase()}`, "[redacted]"],
  [url("hunter2"), url("[redacted]")],
  [url("p@ss:1?x", "[::1]"), url("[redacted]", "[::1]")],
  [`redis://:${random(8)}@cache`, "redis://:[redacted]@cache"],
  ...["passing", "bypass", "a<b>", "$ECRET1", "1TOKEN", "1234"].map((each) => [url(each), url("[redacted]")]),
  [
    `${marker("BEGIN")}\n${random(64)}\nQ2==\n${marker("END")}\nAfter`,
    `${marker("BEGIN")}\n[redacted]\n[redacted]\n${marker("END")}\nAfter`,
  ],
  [
    `> ${marker("BEGIN", "PRIVATE")}\n> Proc-Type: 4,ENCRYPTED\n>\n> ${random(64)}\n\nAfter`,
    `> ${marker("BEGIN", "PRIVATE")}\n> Proc-Type: 4,ENCRYPTED\n>\n> [redacted]\n\nAfter`,
  ],
  [
    `"${marker("BEGIN")}\\n" +\n  "${random(64)}\\n" +\n  "Q2==${marker("END")}";`,
    `"${marker("BEGIN")}\\n" +\n  "[redacted]\\n" +\n  "[redacted]${marker("END")}";`,
  ],
  [
    `serviceAccountPrivateKey: ${marker("BEGIN")} ${random(64)} ${marker("END")}`,
    `serviceAccountPrivateKey: ${marker("BEGIN")} [redacted] ${marker("END")}`,
  ],
])("masks credential %#", (text, masked) => expect(maskSecrets(text)).toBe(masked));

test.each([
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8 and id 123e4567-e89b-12d3-a456-426614174000",
  `task-${random(24)} and sk-learn-pipeline-v2-migration-notes`,
  "npm_config_registry, ghp_short, github_pat_short and AKIASHORT1234",
  `AKIA${random(20).toUpperCase()} is longer than a key id`,
  ...["x".repeat(36), "X".repeat(36), "0".repeat(36)].map((filler) => `ghp_${filler}`),
  ["xoxb", "your", "bot", "token"].join("-"),
  `eyJ${random(40)} is base64, not a token`,
  ...["<password>", "{{secret}}", "${DB}", "$DB_KEY", "%DB_KEY%", "DB_PASSWORD", "PASS", "TOKEN"].map((each) =>
    url(each),
  ),
  ...["****", "xxx", "password", "pass"].map((each) => url(each)),
  "https://example.com:8080/a@b, http://localhost:3000?to=a@b.example and ssh://git@example.com",
  `A file opens with ${marker("BEGIN")} and\nmore\n${random(32)}`,
  `${marker("BEGIN")}\nAnAbstractFactoryName is prose\n${random(32)}`,
  `No PRIVATE KEY here\n${random(64)}`,
  `${marker("BEGIN", "PUBLIC")}\n${random(64)}`,
])("leaves alone ordinary text %#", (text) => expect(maskSecrets(text)).toBe(text));

test("no answer shows a secret, in a title or a snippet", () => {
  const token = `ghp_${random(36)}`;
  const answer = JSON.stringify(
    resolve({ "docs/adr/0001-ci.md": `# Deploy with ${token}\n\nDeploy as ${token}.` }, "deploy"),
  );
  expect(answer).toContain("[redacted]");
  expect(answer).not.toContain(random(16));
});
