import { describe, expect, test } from "vitest";
import { lineCount, outline, tokenize, tokensIn } from "../helpers";

test.each([
  ["flushRetryQueue flush_retry_queue", "flush retry queue flush retry queue"],
  ["HTTPServer IPort IDomainEvent base64Url S3Bucket", "http server i port i domain event base64 url s3 bucket"],
  ["OAuth iOS gRPC APIs IPv6 k8s", "oauth ios grpc apis ipv6 k8s"],
  ["a—b → “c” ✅ don't", "a b c don t"],
  ["Résumé naïve Straße ﬁle", "resume naive strasse file"],
  ["re\u0301sume\u0301", "resume"],
  ["Очередь сообщений", "очередь сообщении"],
  ["使用Redis缓存", "使 用 redis 缓 存"],
  ["キュー 큐를", "キ ュ ー 큐 를"],
  ["कतार x", "कतार x"],
  ["", ""],
])("%s splits into the words %s", (text, words) => {
  const each = words.split(" ").filter(Boolean);
  expect(tokensIn(text)).toEqual(each.flatMap((word) => tokensIn(word)));
  expect(tokensIn(text)).toHaveLength(each.length);
});

test.each(
  `cache caches caching cached; retry retries retried; authorise authorization Authorized authorisations authoriser;
  analyse analyzing analysed; serialisable serializable; colour colors coloured colouring colourful; behavioural behavioral;
  favourite favorites; centre centers centres; fibre fiber; licence license licences; defence defense; offence offense;
  catalogue catalogs catalogues; artefact artifacts; grey gray; programme programs programmes; judgement judgment;
  ageing aging; chose chosen choose; indices index; built builds; 0054 54 054; 00 0; customer customers;
  generate generated generation; очередь очереди очередями; сообщение сообщений сообщениях; новый нового новому новыми;
  сервер серверов сервером`
    .split(";")
    .map((forms) => forms.trim()),
)("%s are one word", (forms) => {
  expect(new Set(tokensIn(forms)).size).toBe(1);
});

test.each(
  `author authorization authority; organ organization; general generate generic; custom customer; import important;
  product production; engine engineering; contain container; provide provider; new news; http https; busy business;
  540 54 5; 1005 105; 0x1 x1; redis redistributable; four for; rise rize; дом да; io ios`
    .split(";")
    .map((forms) => forms.trim()),
)("%s are different words", (forms) => {
  expect(new Set(tokensIn(forms)).size).toBe(forms.split(" ").length);
});

describe("the fast tokeniser", () => {
  test.each([
    "Use flushRetryQueue — or not",
    "HTTPServer IPort OAuth iOS APIs IPv6 base64Url S3Bucket",
    "résumé→消息队列 a",
    "—",
    "",
    "twice twice oneTwoThree oneTwoThree",
    "eightchr eightchrs eightchreightchr eightchreightchrs",
    `${"x".repeat(64)} ${"x".repeat(65)} ${"x".repeat(200)}Tail`,
    `${"oneTwo".repeat(40)} ${"oneTwo".repeat(40)}`,
  ])("agrees with the plain one on %s", (text) => expect([...tokenize(text)]).toEqual(tokensIn(text)));

  test("leaves nothing of a longer text over for the next", () => {
    tokenize("twofold three");
    expect([...tokenize("two")]).toEqual(tokensIn("two"));
  });

  test("a file larger than the kernels' memories is read whole, and so is the next", () => {
    const lines = 300_000;
    const large = outline(`${"- a b c d\n".repeat(lines - 1)}- résumé`);
    const { tokens } = large.index;
    expect([lineCount(large), tokens.length]).toEqual([lines, 4 * (lines - 1) + 1]);
    expect([...tokens.subarray(-2)]).toEqual(tokensIn("d résumé"));
    expect([...outline("# Small again").index.tokens]).toEqual(tokensIn("small again"));
  });

  test.each([
    ["words", 140_000, (count) => `w${count}`],
    ["compound words", 12_000, (count) => `${"oneTwo".repeat(30)}${count}`],
  ])("tokens stay right after more %s than the kernel remembers", (_, length, wordNumber) => {
    const text = Array.from({ length }, (_, count) => wordNumber(count)).join(" ");
    const expected = tokensIn(text).join();
    // Compared as booleans, since a diff of these would take minutes.
    expect([tokenize(text).join() === expected, tokenize(text).join() === expected]).toEqual([true, true]);
  });
});
