import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wholeText } from "../../src/core/document/text/content";
import { maskSecrets } from "../../src/core/document/text/secrets";
import { content, fuzzing, resolve } from "./helpers";

// Everything is put together at run time, so that no secret scanner trips on this file.
const random = (length: number) => "q7Zk2Mw9Rb4Tn6Vc".repeat(8).slice(0, length);
const [HEX, DIGITS] = ["0a1b2c3d".repeat(4), "1234567890".repeat(2)];
const UUID = "123e4567-e89b-12d3-a456-426614174000";
const marker = (edge: string, kind = "RSA PRIVATE") => `-----${edge} ${kind} KEY-----`;
const url = (password: string, host = "db.example") => `postgres://app:${password}@${host}/shop`;

test.each([
  ...["ghp_", "gho_", "ghs_", "github_pat_11A_", "glpat-", "glrt-", "xoxb-12-", "xapp-1-"],
  ...["sk-", "sk-proj-", "sk-ant-api03-a_", "sk_live_", "rk_test_", "whsec_", "AIza", "ya29.", "GOCSPX-"],
  ...[
    "npm_",
    "hf_",
    "ntn_",
    "glsa_",
    "dckr_pat_",
    `hvs.${random(30)}`,
    "dop_v1_",
    "pypi-AgE",
    "hooks.slack.com/services/T0/B0/",
    `SG.${random(22)}.`,
  ],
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
  `A file opens with ${marker("BEGIN")} and\nmore\nAnAbstractFactoryName`,
  `${marker("BEGIN")}\nAnAbstractFactoryName is prose\nAnotherFactoryName`,
  `${marker("BEGIN", "PUBLIC")}\n${random(64)}`,
])("leaves alone ordinary text %#", (text) => expect(maskSecrets(text)).toBe(text));

/** Through the survey too, which must see a sign of each. */
const asRead = (text: string) => wholeText(content(text));

test.each([
  ["smtp://ops@example.com:§@mail.example", "hunter22"],
  ...["a/b+c", "/a1B", "p@ss/w@rd", "a|b"].map((password) => ["amqp://app:§@mq.example/shop?to=a@b.example", password]),
  ["a://u:password@one,b://u:§@two", "hunter22"],
  ["Use § here", `ghp\\_${random(36)}`],
  ["Use §", `sk\\-proj\\-${random(20)}\\_${random(20)}`],
  ["Use §", `SG\\.${random(22)}\\.${random(22)}`],
  ["Server=db;User Id=app;Password=§;Pooling=true", "Tr0ub4dor&3"],
  ["Server=db;Pwd=§;", "swordfish"],
  ["AccountName=shop;AccountKey=§;EndpointSuffix=example", `/${random(40)}+a==`],
  ["export DB_PASSWORD=§ && run", "swordfish"],
  ["DB_PASS=§", "summer.time2024"],
  ["DB\\_PASSWORD='§'", "a;b,c)d"],
  ["  POSTGRES_PASSWORD: §\n  other: 1", "swordfish"],
  ["password: § # rotated", "hunter22"],
  ["**Password**: `§`", "hunter22"],
  ["**Passphrase:** §", "hunter22"],
  ["The secret: § was leaked", random(20)],
  ["aws_secret_access_key = §", "qZkMWwRbTnVc/qZkMwRb"],
  ['{"client_secret": "§", "a": 1}', "open-sesame"],
  ['"{\\"apiKey\\":\\"§\\"}"', random(12)],
  ['passwd := "§"', "swordfish"],
  ["'secret' => '§',", "swordfish"],
  ["data: { password: § }", "hunter22"],
  ['passphrase: "§"', "correct horse battery"],
  ["| DB_PASSWORD | § |", "hunter22"],
  ["login --password § --quiet", "hunter22"],
  ["X-Api-Key: §", random(12)],
  ["GET /v1?api_key=§&page=2", random(8)],
  ["GET /v1?a=1&access_token=§", random(8)],
  ["curl -H 'Authorization: Bearer §' a.example", `${random(12)}.b-c`],
  ['{"authorization": "Basic §"}', btoa("user:pass")],
  ["Authorization: Basic §", btoa("a:bc")],
  ["curl -s -u admin:§ a.example", "b"],
  ['curl --user "ops@example.com:§"', "swordfish"],
  ["curl a.example \\\n  -u admin:§", "swordfish"],
  ["DB_PASSWORD=§", "fish"],
  ["POSTGRES_PASSWORD: §", "swordfish"],
  ["clientSecret: §", "open-sesame1"],
  ["APP_SECRET=§", "open-sesame"],
  ["secret.password=§", "open-sesame"],
  ["PASSWORD=§ ./start", "hunter22"],
  ['password: "§" until Monday', "hunter22"],
  ["password: `§` until Monday", "hunter22"],
  ["(PASSWORD=§ )", "swordfish"],
  ['password = "§"', "correct horse battery"],
  ["API_KEY=§", UUID],
  ["API_KEY=§", DIGITS],
  ['{"token": "§"}', DIGITS],
  ['"token": §', `${DIGITS}f`],
  ['"token": §', `f${DIGITS}`],
  ["The token of the robot is §", HEX],
  ["The token of the staging robot is §", HEX],
  ["Send the token §", "q7Zk-2Mw9-Rb4T-n6Vc"],
  ["Send the token §", `shop_production_environment_settings_${random(16)}`],
  ["Send the token §", "q7zK-2Mw9-Rb4T-n6Vc"],
  ["API key: §", "q7zk-2mw9-rb4t-n"],
  ["API key: §", "q7zkxw2oranate"],
  ["TOKEN=§", `QZKXJWVBPZ_7${random(30).toUpperCase()}`],
  ["TOKEN=§", "qzkxjwvbqzkxjwToken"],
  ["TOKEN=§", "$qzkxjwvbqzkxjw"],
  ["TOKEN=§", `${random(8)}${"qzkxj".repeat(8)}:${random(8)}`],
  ["TOKEN=§", `qzkxjw:${random(16)}`],
  ["The token is in process.env:§", random(20)],
  ...["q7Z", "7qz", "qZK", "Q7Z", "q7zeal"].map((part) => ["TOKEN=§", `${random(16)} ${part}`]),
  ["TOKEN=§", Array(12).fill(random(12)).join(" ")],
  ["TOKEN=§", `${random(12)}Key${random(12)}`],
  ["TOKEN=§", `${random(12)}Key`],
  ["TOKENs: §", random(12)],
  [`The token ${"is what we send, ".repeat(5)}and so is §`, random(20)],
  [`${"Some words. ".repeat(30)}Token: §`, random(20)],
  [`Token:${"\n".repeat(20)}§`, random(20)],
  ["| Token | User |\n|---|---|\n" + "| none yet | someone |\n".repeat(30) + "| § | ops |\n\nAfter", random(12)],
  ["The token of the job run for CI is JOB_SECRETS_FILE:§", random(20)],
  [`${"Some words. ".repeat(50)}Try curl -u admin:§`, "swordfish"],
  ["KEY=§", random(128).repeat(3)],
  [`Token:\n${"é".repeat(90)}\n§`, random(20)],
  ["Token:\n".repeat(3) + "§", random(20)],
  ["TOKEN_base: §", random(20)],
  ["API keys at hand: §", random(20)],
  ...["The password is §", "The password is § for now", "Sign in with the password §", "user admin, password §"]
    .concat("Login: admin / §.", "The **credentials** are `ops`/`§`", "mysql -u root -p§ shop", "mysqldump -p'§'")
    .concat('<add key="DbPassword" value="§"/>')
    .map((form) => [form, "hunter22"]),
  ...["The password is `§`.", 'The default password is "§"', "Password: §", "**Password**: `§`", "  password: §\nx"]
    .concat("POSTGRES_PASSWORD: § # local", "POSTGRES_PASSWORD: § ", "- name: DB_PASSWORD\n  value: §")
    .map((form) => [form, "swordfish"]),
  ["The password is §", "correcthorsebattery"],
  ["Login: admin / §", "admin"],
  ["API key: §", `+-${random(20)}`],
  ["| a | b |\n|===|===|\n\n| User | Password |\n|---|---|\n| app | § |", "hunter22"],
  ...["Password: § for staging", "user: admin, password: § (staging)", "The password for admin is §"]
    .concat("The password is\n§", "Login: admin/§", "mysql shop -u root -p§")
    .map((form) => [form, "hunter22"]),
  ...["Summer(2024)x", "abc,def123"].map((password) => ["DB_PASSWORD=§", password]),
  ...["2024#Summer", random(128).repeat(9)].map((password) => [url("§"), password]),
  ...[
    "| User | Password\n|---|---\n| app | §",
    "User | Password\n---|---\napp | §",
    "| User | Password (prod) |\n|   ---   |   ---   |\t\n| app | § |",
    "> | User | Password |\n> |---|---|\n> | app | § |",
    "+------+----------+\n| User | Password |\n+======+==========+\n| a    | none     |\n+------+----------+\n| app  | § |",
    "|===\n|User |Password\n\n|ops\n|none\n\n|user22\n|§\n|===\n\n|user22 |user22",
  ].map((form) => [form, "hunter22"]),
  ...["| User | Token", "| User | Token (prod) |"].map((header) => [
    `${header}\n|---|---\n${"| none yet | none yet\n".repeat(10)}| app | §`,
    random(20),
  ]),
])("masks the secret in %j", (form, secret) => {
  expect(asRead(form.replace("§", () => secret))).toBe(form.replace("§", "[redacted]"));
});

test.each([
  ["password=§ or else §", "hunter22", random(20)],
  ["token: § or else §", random(20), random(24)],
  ["token: §\n  §", random(20), random(24)],
  [`token: §\n${"Some words.\n".repeat(40)}secret: §`, random(20), random(24)],
])("masks each secret in %j", (form, first, second) => {
  expect(asRead(form.replace("§", first).replace("§", second))).toBe(form.replaceAll("§", "[redacted]"));
});

test.each([
  ["whose end was cut off", [random(64), "Q2xy"], ["[redacted]", "[redacted]"]],
  ["up to a word that stands far above another's end", ["Then", "a", "b", "c", "d", marker("END")]],
  [
    "with blank lines above its end",
    [random(64), "", "Q2xy", "", "", "", marker("END")],
    ["[redacted]", "", "[redacted]", "", "", "", marker("END")],
  ],
])("reads a private key %s", (_, lines, masked = lines) => {
  const block = (body) => [marker("BEGIN"), ...body].join("\n");
  expect(asRead(block(lines))).toBe(block(masked));
});

test("what stands above a private key, or below one on a single line, is no part of it", () => {
  const text = `AnAbstractFactoryName\n${marker("BEGIN")} § ${marker("END")}\nAnotherFactoryName`;
  expect(asRead(text.replace("§", random(64)))).toBe(text.replace("§", "[redacted]"));
});

test("a heading that only mentions a name does not name its cells", () => {
  const text = `| Job | Token was added in build |\n|---|---|\n${"| none yet | none yet |\n".repeat(10)}| a | ${random(20)} |`;
  expect(asRead(text)).toBe(text);
});

test("a heading names the cells of its own column, in its own table", () => {
  const rows = "| none yet | someone |\n".repeat(10);
  const text = `| Build | Token |\n|---|---|\n${rows}| ${random(20)} | § |\n\nBuilds | ${random(8)} | ${random(20)}`;
  expect(asRead(text.replace("§", random(24)))).toBe(text.replace("§", "[redacted]"));
});

const BETWEEN = [
  ...['password     = "§"', "Password:: §", "Password: ``§``", "| DB_PASSWORD | § |", "API key: §", "password：§"],
  ...["run --password § now", "<password>§</password>", 'apiKey: string = "§"', 'os.environ["DB_PASSWORD"] = "§"'],
  ...["password:\n  §", "The token:\n\n```\n§\n```", "- name: DB_PASSWORD\n  value: §", 'setSecret("§");'],
  ...["SECRET_KEY_BASE=§", "AZURE_OPENAI_KEY=§", "https://a.example/b?sv=1&sig=§&se=2", "The API key for CI is §."],
  ...['<add key="DbPassword" value="§"/>', "| `API_TOKEN` | string | yes | `§` |", "**Token:** **§**", "密码：§。"],
  `| User | Password |\n|---|---|\n${"| someone | none yet |\n".repeat(30)}| ops | § |`,
];
const ALPHABETS = {
  letters: "abcdefghijklmnopqrstuvwxyz",
  capitals: "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
  hexadecimal: "0123456789abcdef",
  mixed: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
};

test.each(Object.entries(ALPHABETS))(
  "masks a random value of %s, whatever lies between it and its name",
  (name, alphabet) => {
    for (const form of BETWEEN) {
      const bytes = createHash("sha256")
        .update(name + form)
        .digest()
        .subarray(0, 20);
      const secret = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
      expect(asRead(form.replace("§", secret))).toBe(form.replace("§", "[redacted]"));
    }
  },
);

test.each(["(", "ü", "#", " ", ")", ";", ":", "=", "\\_"])("masks all of a value with %j in it", (character) => {
  for (const form of ['password = "§"', "API key: §", "| TOKEN | § |", "the secret for CI is § today"])
    for (const at of [4, 10])
      expect(asRead(form.replace("§", random(at) + character + random(20).slice(at)))).toBe(
        form.replace("§", "[redacted]"),
      );
});

test.each([
  ["in a comment", (line) => `// ${line}`, "\n"],
  ["in HTML", (line) => `${line}<br>`, "\n"],
  ["in a diff", (line) => `+ ${line}`, "\n"],
  ["with blank lines between", (line) => line, "\n\n"],
  ["with empty comments between", (line) => `// ${line}`, "\n//\n"],
])("masks a private key %s", (_, quote, between) => {
  const block = (...body) => `${[marker("BEGIN"), ...body, marker("END")].map(quote).join(between)}\nAfter`;
  expect(asRead(block(random(64), random(64), "Q2xy"))).toBe(block("[redacted]", "[redacted]", "[redacted]"));
});

test.each([
  `docker://alpine:3.19@sha256:${random(32)}`,
  "|http://host:8080|ops@example.com| and http://host:port/@me",
  "ssh://git@example.com:team/shop.git@v1 and file://C:/Users/a@b",
  "sk-internationalization-guide and sk\\-learn\\_notes",
  url("$db_pass"),
  ...["<secret>", "${DB}", "$1", "$(cat key)", "%s", "{0}", "****", "abc1...", "sk-xxx", "your-key-1", "changeme"]
    .concat("password.", "db_password", "dbPassword", "S3_KEY", "true", "my-api-key-1", "abc", "パスワード1a")
    .concat("settings.db", "env.S3_KEY", "read(1)", "/run/secrets/db", "vault://shop/db1")
    .map((value) => `DB_PASSWORD=${value}`),
  "password: string; token: Option<Token2>; secret: SecretStr",
  ...["Token: ERC-20", "Secret: HMAC-SHA256", "design token: color-blue-500", 'private_key = "certs/server.pem"'],
  ...['render_pass="shadow"', "Signing key: secp256k1", "Key: PBKDF2-HMAC-SHA256", "token: gray500", "Key: US-07a"],
  "The token is checked by IOAuthStateTokenIssuer, in e2e-k8s-i18n and Migrations/20260109_AddKey.cs",
  "The token was fixed in commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "Idempotency-Key: 123e4567-e89b-12d3-a456-426614174000, token_id=123e4567-e89b-12d3-a456-426614174000",
  `public key: ${random(40)}, and the keyboard is ${random(20)}`,
  `For a token, see https://docs.example/d/${random(30)}/edit`,
  "Password: Argon2id",
  "Password: rotated",
  "DB_PASSWORD: rotated each month",
  "The token: 256bit.\nSecret: phase2b covers it",
  "password: `hashed`",
  'connect(password=given, host=db) if password == "hunter22"',
  'max_token=4096, "token": "identifier", bypass=always1, sort_key=created2',
  '--set existingSecret=shop-keys, secret: "tls-keys"',
  "Authorization: Bearer <token>, Authorization: Bearer YOUR_TOKEN_1, Authorization: Basic authentication",
  "docker run -u app:staff shop\n  -u 1000:100\n  -u app:app\ncurl -u user:password -u $USER:$PASS\n- tool -u http://a",
  // Words about a password
  ...["Use the password manager1", "--reset the password step2b", 'Password: "at least twelve letters"'],
  ...["password = `ask the team`", 'Passphrase password: "ask the team"', '| Password | "hashed" |'],
  ...["password=`hashed`", "| DB_PASSWORD | rotated", "DB password: rotated", "passworD: rotated"],
  ...['Name the password "staging2"', "With --force the password step2b", "password: phase2b covers it"],
  ...["The password is required.", "The password is `hashed`.", "The password is cryptographically strong"],
  ...["The secret is `shop`.", "secret: shop", "Password: mandatory", "Login: Google / GitHub", "login: api/v2beta1"],
  ...["Start with the password `reset` flow", "mysql -u root -p shop", "mysql -p$DB_PASSWORD", "mysql and docker -p80"],
  ...["# Forgot password: email", "- Password: Keycloak", "password: String!", "Passwort: erforderlich"],
  ...["The password is AES256-encrypted at rest", "The secret is k8s-managed.", "If the password is `wrong`, stop."],
  ...["Login: Okta / Office365", "docker run --name mysql -p3306:3306", "mysql -e 'x' && mkdir -pv out"],
  // Hashes and ids that belong to something else
  ...[`token id: ${random(20)}`, `key fingerprint: ${HEX}`, `The token came with ${HEX}`, `cache_key: 0x${HEX}`],
  ...[`The token came with ${UUID}`, `The token moved to the vault with this change: ${HEX}`, `sort key: ${UUID}`],
  ...[`{"key": ${DIGITS}}`, `{"key":${DIGITS}}`],
  `The token of build q7Zk2Mw9 ${"is what we send, ".repeat(6)}unlike build ${random(20)}`,
  // Names and numbers that are a little odd
  ...["The token of build q7Zk2Mw9Rb4T", "token: e2e-k8s-i18n", "token e2e-k8s-i18n-a11y-l10n"],
  ...["token: 0.12345678901234567", "token: 9fceb02d0a..61af8e95dc", "token: S3_V2_K8S_E2E_ID"],
  ...["token: OAuth2PkceS256Handler", "The token of k8sClientV1beta2Watcher", "The token of s3.v2beta1x.k8s.getAcl"],
  ...["The token of ui-kit-Tabs-Item-v2-x1", "token: base64url_sha256_v2x", "token: k8sadmin"],
])("leaves alone %j", (text) => expect(asRead(text)).toBe(text));

test.each([`${HEX}zqx`, `zqx${HEX}`, `${UUID}zqx`])("%s is no hash or id, and is masked near a name", (value) => {
  expect(asRead(`The token came with ${value}`)).toBe("The token came with [redacted]");
});

test.each(["already", "xkcd", "PDFs", "release2", "HTTP", "S3_V2_K8S", "MP3."])(
  "the word %s after a secret is no part of it",
  (word) => expect(asRead(`token: ${random(20)} ${word}`)).toBe(`token: [redacted] ${word}`),
);

test("reading a file masks just what masking its text does, and keeps JSON valid", () => {
  const piece = fc.constantFrom(
    ...["password", "API_KEY", "Token", "pwd", "Authorization", "Bearer ", "curl", " -u ", "a://", "ghp", "\\_", "@h"],
    ...[
      ":",
      ":",
      "=",
      "=",
      " ",
      " ",
      '"',
      "'",
      "`",
      "**",
      "\\",
      "\n",
      "|",
      "\n|-|\n",
      ...["\n|===\n", "\n+=+\n", " is ", "mysql -p", "Login: a / ", "(", ")"],
      "é",
      "hunter22",
      "hunter22",
      random(24),
    ],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const text = `${pieces.join("")}.`;
      expect(asRead(text)).toBe(maskSecrets(text));
      expect(maskSecrets(text).split("\n")).toHaveLength(text.split("\n").length);
      expect(JSON.parse(maskSecrets(JSON.stringify([text, 1])))).toHaveLength(2);
    }),
    fuzzing(300),
  );
});

test.each(["ghp_", "eyJ", "password=", marker("BEGIN")])("a run of megabytes after %s is cleared", (prefix) => {
  expect(maskSecrets(`${prefix}${"a".repeat(8_000_000)} end`).slice(-5)).toMatch(/. end/);
});

test("no answer shows a secret, in a title or a snippet", () => {
  const token = `ghp_${random(36)}`;
  const answer = JSON.stringify(
    resolve({ "docs/adr/0001-ci.md": `# Deploy with ${token}\n\nDeploy as ${token}.` }, "deploy"),
  );
  expect(answer).toContain("[redacted]");
  expect(answer).not.toContain(random(16));
});
