import { expect, test } from "vitest";
import { matchesIn } from "../../src/core/base/pattern";
import { tokensIn, wordsIn } from "../../src/core/document/text/tokens";
import { includesWhole } from "../../src/core/search/query";
import { termsOf } from "../../src/core/search/terms";
import { outline } from "./helpers";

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
])("%s splits into words", (text, words) => {
  expect(
    wordsIn(text)
      .map((word) => word.text)
      .join(" "),
  ).toBe(words);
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

test.each([
  ["how do we authenticate users?", "authenticate:word users:word"],
  ["per-task gate/command", "per:word task:word gate:word command:word"],
  [
    "flush_retry_queue, flushRetryQueue; Next.js",
    "flush_retry_queue:identifier flushRetryQueue:identifier Next.js:identifier",
  ],
  ["adr 54 and ADR#7 or D-12", "adr-54:identifier ADR-7:identifier D-12:identifier"],
  ["bug-5016-cache docs/a_b.md", "bug:word 5016:word cache:word docs:word b:word md:word"],
  ["C++/C# .NET a[0] (x", "C++:symbol C#:symbol .NET:symbol a[0]:symbol (x:symbol"],
  ["(css) caching (or cdn) `c++`? openEditor()", "css:word caching:word cdn:word c++:symbol openEditor:identifier"],
  ['the "job queue" and “dead letter” "!!"', "job queue:phrase dead letter:phrase"],
  ["is it in the US or IT", "US:word IT:word"],
  ["WHAT IS CQRS", "CQRS:word"],
  ["to do", "to:word do:word"],
  ["我们如何使用缓存？", "缓存:word"],
  ["注文のキュー", "注文:word キュー:word"],
  ["cache — ...", "cache:word"],
])("the concern %s has the terms %s", (concern, terms) => {
  const topical = termsOf(concern).filter(({ kind }) => kind !== "stop-word");
  expect(topical.map(({ text, kind }) => `${text}:${kind}`).join(" ")).toBe(terms);
});

test.each([
  ["the service level expectation (SLE) is", [["sle", "service level expectation"]]],
  [
    "(AB) Time-To-Live (TTL), dead letter (DL)",
    [
      ["ttl", "time to live"],
      ["dl", "dead letter"],
    ],
  ],
  ["a zebra (AZ)", [["az", "a zebra"]]],
  ["a b c d e f (ABCDEF)", [["abcdef", "a b c d e f"]]],
  ["a b c d e f g (ABCDEFG)", []],
  ["the wrong words (SLE), option (O), dead letter (DL queue), dead letter (dl)", []],
])("abbreviations in %s", (text, groups) => {
  expect(outline(text).index.abbreviations).toEqual(groups);
});

test.each([
  ["use c# here", "c#", true],
  ["abc# c#", "c#", true],
  ["abc#", "c#", false],
  ["asp.net", ".net", true],
  [".network", ".net", false],
  ["my_id", "id", false],
  ["id", "id", true],
])("%s includes %s whole: %s", (text, needle, expected) => {
  expect(includesWhole(text, needle)).toBe(expected);
});

test.each([
  [/a(b)?/g, "ab a cab"],
  [/x*/g, "axxb😀"],
  [/x*/gu, "😀x😀"],
  [/z/g, "none"],
])("matchesIn gives what matchAll does for %s", (pattern, text) => {
  const plain = (matches) => matches.map((match) => [match.index, ...match]);
  const expected = plain([...text.matchAll(pattern)]);
  pattern.lastIndex = 2;
  expect(plain(matchesIn(text, pattern))).toEqual(expected);
});
