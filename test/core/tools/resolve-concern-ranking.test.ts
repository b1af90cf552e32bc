import { describe, expect, test } from "vitest";
import { adr, call, resolve, treeOf, workspaceOf } from "../helpers";
import { byRank, filler, stems } from "./matches";

const notes = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [`docs/adr/${name}.md`, adr("Note", text)]));
const found = (files, concern, args = {}) => stems(resolve(files, concern, args));

describe("what counts as a mention", () => {
  test.each([
    [
      "auth",
      { a: "Authentication uses OIDC.", b: "Authorisation is by role.", c: "The author is authoritative." },
      ["a", "b"],
    ],
    ["Redis", { a: "Use Redis.", b: "It is redistributable." }, ["a"]],
    ["Go", { a: "Write it in Go.", b: "A good algorithm." }, ["a"]],
    ["C++", { a: "Write it in C++.", b: "Write it in C#.", c: "Plan C." }, ["a"]],
    ["C#", { a: "Write it in C++.", b: "Write it in C\\#.", c: "Plan C.\n\nThen c# too." }, ["b", "c"]],
    ['"C#"', { a: "Write it in C++.", b: "Write it in C#." }, ["b"]],
    ["C#", { a: "Not abc#, but plan C.", b: "C# first.", c: "Not abc#, but C#." }, ["b", "c"]],
    ['"C++"', { a: "Write it in C++.", b: "Write it in C#." }, ["a"]],
    ["database", { a: "Use MongoDB.", b: "Use paper." }, ["a"]],
    ["csharp", { a: "Write it in C++.", b: "Write it in C#." }, ["b"]],
    [".NET", { a: "Target .NET 8.", b: "The net price." }, ["a"]],
    ["a[0]", { a: "Read `a[0]` first.", b: "Set a 0 there." }, ["a"]],
    ["(x", { a: "Call f(x) once.", b: "The x axis." }, ["a"]],
    [".*", { a: "Anything." }, []],
    ["消息队列", { a: "我们决定使用消息队列处理订单", b: "我们决定使用数据库" }, ["a"]],
    ["очередь", { a: "Заказы идут через очереди.", b: "Другое." }, ["a"]],
    ["resume", { a: "Upload a résumé." }, ["a"]],
    ["résumé", { a: "Upload a re\u0301sume\u0301." }, ["a"]],
    ["colours", { a: "One color." }, ["a"]],
    ["writeback", { a: "Use write-back.", b: "Use WriteBack.", c: "Write it back later." }, ["a", "b"]],
    ["write back", { a: "Use writeback." }, ["a"]],
    ["GitHub", { a: "Host on github.", b: "Host on git." }, ["a"]],
    ["notable", { a: "It is not able to." }, []],
    ["rebalance", { a: "We re-balance nightly." }, ["a"]],
    ["IT", { a: "Owned by IT." }, ["a"]],
    ["gestion du contenu avec un CMS", { a: "Le CMS est Strapi.", b: "Un test avec du code." }, ["a"]],
    ["règles des tests", { a: "Les tests sont rapides.", b: "Des images." }, ["a"]],
    ["wie wird die Suche gebaut", { a: "Suche mit Solr.", b: "Die Farbe wird rot." }, ["a"]],
    ["comment", { a: "A comment says why." }, ["a"]],
    ["the os comment", { a: "The OS is Linux.", b: "A comment says why." }, ["a", "b"]],
    ["我们如何使用缓存", { a: "缓存放在内存", b: "我们使用数据库" }, ["a"]],
    ["database", { a: "Keep it in PostgreSQL.", b: "Keep it in mind." }, ["a"]],
    ["PostgreSQL", { a: "Keep it in PostgreSQL.", b: "Keep it in a database.", c: "Use MySQL." }, ["a"]],
    ["HTTP/3", { a: "We use HTTP/2.", b: "Keep 3 copies." }, ["a"]],
    ["a part", { a: "Far apart." }, []],
    ["k8s", { a: "Run on Kubernetes." }, ["a"]],
    ["throttle", { a: "Add a rate limit.", b: "Add a ratelimit.", c: "The rate has no upper limit." }, ["a", "b"]],
    ["rate limiting", { a: "Throttle by key." }, ["a"]],
    ["ratelimit", { a: "Throttle by key." }, ["a"]],
    ["single sign on", { a: "SSO for staff." }, ["a"]],
    [
      "SLE",
      { a: "The service level expectation is ten days.", b: "A service level expectation (SLE) is a forecast." },
      ["a", "b"],
    ],
    [
      '"job queue"',
      {
        a: "A job\nqueue.",
        b: "A **job** queue.",
        c: "A queue for each job.",
        d: "Jobs queued.",
        e: "A job\n\nqueue.",
      },
      ["a", "b"],
    ],
    ['"job queue" zebra', { a: "A job queue.", b: "A zebra." }, ["a"]],
    ["“job queue”", { a: "A job queue.", b: "A queue for each job." }, ["a"]],
    ['"throttle"', { a: "A rate limit.", b: "We throttle." }, ["b"]],
    ["hidden", { a: "Shown.\n\n<!-- hidden -->" }, []],
    ["kiwi", { a: "A ki wi." }, []],
    ['"kiwi" plum', { a: "A kiwiplum." }, []],
    ['"kiwi plum"', { a: "Kiwi, plum.", b: "Kiwis plums." }, ["a"]],
    ['"kiwi C++"', { a: "A kiwi, C++.", b: "A plum, C++." }, ["a"]],
    ["TTL", { a: "The Time-To-Live is short.", b: "Set a Time-To-Live (TTL)." }, ["a", "b"]],
    ["SLE", { a: "The wrong words.", b: "Use the wrong words (SLE)." }, ["b"]],
    ["DL", { a: "A dead letter.", b: "A dead letter (DL queue), a dead letter (dl)." }, ["b"]],
    [".net", { a: "Use ASP.NET.", b: "See .network files." }, ["a"]],
    ["job_queue", { a: "A job\n\nqueue.", b: "The job queue" }, ["b"]],
  ])("%s finds only the texts that mean it", (concern, texts, expected) => {
    expect(found(notes(texts), concern, { limit: 5 }).sort()).toEqual(expected);
  });

  test("a word that is used without end leaves room for a rare one behind it", () => {
    const [match] = resolve({ "docs/grid.md": `${"x ".repeat(120_000)}\n\nquokka\n` }, "x quokka").matches;
    expect(match.snippet).toContain("quokka");
  });

  test.each(["api key", "API-key", "ApiKey", "api keys", "apikey"])("%s finds the same decisions", (concern) => {
    const files = notes({
      a: "Each API key is hashed.",
      b: "An `ApiKey` has scopes.",
      c: "Send the api-key header.",
      d: "Nothing.",
    });
    expect(found(files, concern).sort()).toEqual(["a", "b", "c"]);
  });

  test("the team's own synonyms count", () => {
    const workspace = workspaceOf([treeOf(notes({ a: "Each Blorp is billed monthly." }))], {
      synonyms: [["tenant space", "blorp"]],
    });
    expect(found(workspace, "tenant space")).toEqual(["a"]);
  });

  test.each(["title", "summary", "area", "tags"])("an ADR's %s is searched, and its Decision is shown", (key) => {
    const { matches } = resolve(
      { "docs/adr/2026-01-01-x.md": `---\n${key}: ledger\n---\n## Context\n\nWhy.\n\n## Decision\n\nWhole cents.\n` },
      "ledger",
    );
    expect(matches).toMatchObject([{ snippet: expect.stringContaining("## Decision\n\nWhole cents."), end_line: 10 }]);
  });

  test("an ADR's file name is searched, but no other's", () => {
    expect(
      found({ "docs/adr/0001-ledger.md": adr("Money", "Cents."), "docs/ledger.md": "# Money\n\nCents." }, "ledger"),
    ).toEqual(["0001-ledger"]);
  });

  test("a feature named after the concern matches, and its siblings do not", () => {
    const log = "# Log\n\nIntro.\n\n## Decisions\n\n- [D1] Keep it small.\n";
    const { matches } = resolve(
      {
        "docs/feature/dark-mode/design/wave-decisions.md": log,
        "docs/feature/export/design/wave-decisions.md": `${log}\n`,
      },
      "dark mode",
    );
    expect(matches).toMatchObject([{ feature_id: "dark-mode", decision_id: "D1", snippet: "- [D1] Keep it small." }]);
  });

  test("an empty file is no match, whatever its name", () => {
    expect(resolve({ "docs/ledger.md": "" }, "ledger").error).toBe("CONCERN_NOT_FOUND");
  });
});

test.each([
  ["how do we authenticate users?", ["authenticate", "users"]],
  ["per-task gate/command", ["per", "task", "gate", "command"]],
  ["flush_retry_queue, flushRetryQueue; Next.js", ["flush_retry_queue", "Next.js"]],
  ["adr 54 and ADR#7 or D-12", ["adr-54", "ADR-7", "D-12"]],
  ["bug-5016-cache docs/a_b.md", ["bug", "5016", "cache", "docs", "b", "md"]],
  ["C++/C# .NET a[0] (x", ["C++", "C#", ".NET", "a[0]", "(x"]],
  ["(css) caching (or cdn) `c++`? openEditor()", ["css", "caching", "cdn", "c++", "openEditor"]],
  ['the ledger "!!"', ["ledger"]],
  ["is it in the US or IT", ["US", "IT"]],
  ["WHAT IS CQRS", ["CQRS"]],
  ["to do", ["to", "do"]],
  ["我们如何使用缓存？", ["缓存"]],
  ["注文のキュー", ["注文", "キュー"]],
  ["cache — ...", ["cache"]],
  ["HTTP/3", ["HTTP", "HTTP 3"]],
  ["Python 3.12.10", ["Python", "Python 3.12.10"]],
  ["C#/F#", ["C#", "F#"]],
  ["**tenant_id**?! tenant__key", ["tenant_id", "tenant__key"]],
  ["kiwi (an ORM)", ["kiwi", "ORM"]],
  ["KIWI IN US", ["KIWI"]],
  ["marketplace-12", ["marketplace", "12"]],
])("the concern %s is searched as the terms %j", (concern, terms) => {
  const response = resolve({ "docs/z.md": "Quokka." }, concern, { other_words: "quokka" });
  expect(response.unmatched_terms).toEqual(terms);
});

describe("what ranks first", () => {
  // Ties go to the earlier path, so in each row `z` must win on merit.
  test.each([
    ["the word itself over a synonym", "db", "Pick a database.", "Pick a db."],
    ["the exact spelling of an identifier", "flush_retry_queue", "Call flushRetryQueue.", "Call flush_retry_queue."],
    ["the exact spelling in camel case", "flushRetryQueue", "Call flush_retry_queue.", "Call flushRetryQueue."],
    ["a short name with its capital", "Go", "We go live.", "Written in Go."],
    ["the very version", "TLS 1.2", "TLS 1.3 and 1.2.", "Use TLS 1.2 for now."],
    ["words together over words near", "job ledger", "A job in the ledger.", "A job ledger in the."],
    ["words in order over words reversed", "job ledger", "A ledger job.", "A job ledger."],
    ["words near over words far", "job ledger", "A job one two three four ledger.", "A job one two three ledger four."],
    [
      "a compound over its words apart",
      "job ledger",
      "A job one two three four ledger.",
      "A jobledger one two three four five.",
    ],
    [
      "words in one passage over words in two",
      "job ledger",
      "A job a b c d e.\n\nA ledger.",
      "A job a b c d e ledger.\n\nA.",
    ],
    ["all the words over one word often", "job ledger", "Job job job job job job.", "A job a b c d e ledger."],
    ["more uses", "ledger", "A ledger and more.", "A ledger and ledger."],
    ["a short passage", "ledger", `A ledger. ${filler(20)}\n\nEnd.`, `A ledger. End.\n\n${filler(20)}`],
    ["a short document", "ledger", `A ledger.\n\n${filler(200)}`, "A ledger."],
    [
      "a passage under a heading with the other word",
      "job ledger",
      "### Other\n\nA ledger.\n\n### Job",
      "### Job\n\n#### Other\n\nA ledger.",
    ],
  ])("%s", (_, concern, a, z) => {
    expect(found(notes({ a, z }), concern)[0]).toBe("z");
  });

  test("prose over code", () => {
    expect(found({ "docs/a.md": "```\nA ledger.\n```", "docs/z.md": "A ledger." }, "ledger")).toEqual(["z", "a"]);
  });

  test("a rare word outweighs a common one", () => {
    const files = notes({ a: "A job.", b: "One job.", c: "Two job.", d: "Job three.", z: "A ledger." });
    expect(found(files, "job ledger")[0]).toBe("z");
  });

  test("a framing word, or half of a hyphenated one, counts for less than the topic", () => {
    expect(found(notes({ a: "A strategy.", z: "A ledger." }), "ledger strategy")[0]).toBe("z");
    expect(
      found(
        notes({ a: "A third. A zebra.", b: "A party. An okapi.", z: "A ledger. A tapir." }),
        "ledger third-party",
      )[0],
    ).toBe("z");
    expect(resolve(notes({ a: "A ledger." }), "ledger strategy").confidence).toBe("high");
  });

  test("a title that opens with the topic is named by the concern", () => {
    const files = {
      "docs/adr/a.md": adr("Books: ledger", "A ledger."),
      "docs/adr/z.md": adr("Ledger — books", "A ledger."),
    };
    expect(found(files, "the ledger design")).toEqual(["z", "a"]);
  });

  test("a partial match names the words that it lacks", () => {
    const { matches } = resolve(
      notes({ a: "A zebra, an okapi.", b: "A zebra and a tapir, by design." }),
      "zebra okapi tapir wibble design",
    );
    expect(matches.map(({ missing_terms }) => missing_terms).sort()).toEqual([["okapi"], ["tapir"]]);
  });

  test("a word is missing from a match that has it only outside the lines shown", () => {
    const files = {
      "docs/a.md": `# Zebras\n\n## Feeding\n\nHay for the okapi.\n\n## Risks\n\n${filler(40)} A tapir.\n`,
    };
    const [match] = resolve({ ...files, ...notes({ b: "A tapir.", c: "One tapir." }) }, "zebra okapi tapir", {
      limit: 5,
    }).matches.filter(({ source_file }) => source_file === "docs/a.md");
    expect(match.snippet).not.toContain("tapir");
    expect(match.missing_terms).toEqual(["tapir"]);
  });

  test("a decision and plain text over alternatives and risks", () => {
    const under = (heading) => `# T${heading.length}\n\n## ${heading}\n\nA ledger.\n`;
    const files = {
      "docs/a.md": under("Risks"),
      "docs/b.md": under("Alternatives"),
      "docs/c.md": under("Storage"),
      "docs/d.md": under("Decision"),
    };
    expect(found(files, "ledger", { limit: 5 })).toEqual(["d", "c", "a", "b"]);
  });

  test("a single decision counts as one under any heading", () => {
    expect(
      found(
        { "docs/a.md": "# A\n\n- X1 A ledger.", "docs/z.md": "# Z\n\n- X2 ledger now.\n- D1 A ledger." },
        "ledger",
      )[0],
    ).toBe("z");
  });

  test("an ADR over a delta, over a brief or a guide", () => {
    const text = (title) => `# ${title}\n\nA ledger.\n`;
    const files = {
      "docs/a.md": text("P"),
      "docs/architecture/brief.md": text("Q"),
      "docs/feature/f/feature-delta.md": text("R"),
      "docs/product/adr-1.md": text("S"),
    };
    expect(found(files, "ledger", { limit: 5 })).toEqual(["adr-1", "feature-delta", "brief", "a"]);
  });

  test("a title that has the word, and above it a title that is the concern", () => {
    const files = {
      "docs/adr/a.md": adr("Other thing", "A ledger. The ledger."),
      "docs/adr/b.md": adr("Ledger thing", "A ledger. The ledger. Ledger."),
      "docs/adr/c.md": adr("ADR-7: Ledger", "A book."),
    };
    expect(found(files, "ledger").at(-1)).toBe("a");
    expect(
      found(
        { "docs/adr/a.md": adr("Ledger thing", "A ledger."), "docs/adr/z.md": adr("ADR-7: Ledger", "A ledger.") },
        "ledger",
      ),
    ).toEqual(["z", "a"]);
  });

  test("a clipped title finds its own record first", () => {
    const files = {
      "docs/adr/a.md": adr("Keep one ledger book", "Keep one ledger."),
      "docs/adr/0.md": adr("We keep one ledger", "Keep one ledger. Keep one ledger."),
    };
    expect(found(files, "Keep one ledger…")[0]).toBe("a");
    expect(found(files, "Keep one ledger")[0]).toBe("0");
  });

  test.each([
    ["its id", "D7", "- D2: As D7 says, and D7 again.", "- D7: Ship ripe kiwi crates"],
    [
      "its whole title",
      "Ship ripe kiwi crates",
      "- D2: Ship ripe kiwi crates, ship ripe kiwi crates",
      "- D7: Ship ripe kiwi crates",
    ],
  ])("a single decision that is named by %s", (_, concern, a, z) => {
    const files = { "docs/feature/a/feature-delta.md": a, "docs/feature/z/feature-delta.md": z };
    expect(byRank(resolve(files, concern))[0].decision_id).toBe("D7");
  });

  test("a record's id finds that record first, and never another number", () => {
    const files = {
      "docs/adr/0001-x.md": adr("ADR-0001: X", "As ADR-0054 says. See ADR-0054."),
      "docs/adr/0054-y.md": adr("ADR-0054: Y", "Yes."),
      "docs/adr/0540-z.md": adr("ADR-0540: Z", "No."),
      "docs/notes/0054-w.md": "# W\n\nADR-54",
    };
    const response = resolve(files, "ADR-0054", { limit: 5 });
    expect(stems(response)).toEqual(["0054-y", "0001-x"]);
    expect(response.matches[0].also_in).toMatchObject([{ source_file: "docs/notes/0054-w.md" }]);
    expect(found(files, "adr 54")[0]).toBe("0054-y");
  });

  test("a record's id finds a record that never spells it out", () => {
    expect(
      found(
        { "docs/decisions/0054-y.md": adr("54. Y", "Yes."), "docs/decisions/0055-z.md": adr("Z", "See ADR-54.") },
        "ADR-0054",
      ),
    ).toEqual(["0054-y", "0055-z"]);
  });

  test.each(["queue", "ledger", "cache"])("the ADR on %s beats a long brief that repeats all three", (topic) => {
    const topics = ["queue", "ledger", "cache"];
    const files = Object.fromEntries(
      topics.map((each) => [`docs/adr/${each}.md`, adr(`Use a ${each}`, `We use a ${each}.`)]),
    );
    const brief = topics
      .map((each) => `## Decision: ${each}\n\nWe use a ${each}. The ${each} is good. ${filler(30)}`)
      .join("\n\n");
    expect(found({ ...files, "docs/architecture/brief.md": `# Brief\n\n${brief}` }, topic)).toEqual([topic, "brief"]);
  });

  test("a live decision over a dead one", () => {
    expect(
      found(
        { "docs/adr/a.md": adr("A", "A ledger.", { status: "Deprecated" }), "docs/adr/z.md": adr("Z", "A ledger.") },
        "ledger",
      ),
    ).toEqual(["z", "a"]);
  });

  test("a repo's name in the concern favours that repo, but is no mention by itself", () => {
    const workspace = workspaceOf([
      treeOf(notes({ a: "A ledger." }), { name: "atlas" }),
      treeOf(notes({ z: "One ledger.", y: "Else." }), { name: "zephyr" }),
    ]);
    expect(found(workspace, "ledger")).toEqual(["a", "z"]);
    expect(found(workspace, "zephyr ledger")[0]).toBe("z");
    expect(found(workspace, "zephyr")).toEqual([]);
  });

  test("one repo does not crowd out another's decision", () => {
    const many = Object.fromEntries(
      Array.from({ length: 12 }, (_, n) => [`docs/adr/a${n}.md`, adr(`A${n}`, "A ledger.")]),
    );
    const workspace = workspaceOf([
      treeOf(many, { name: "big" }),
      treeOf({ "docs/adr/z.md": adr("Z", "A ledger, with more words.") }, { name: "small" }),
    ]);
    expect(found(workspace, "ledger", { limit: 5 })).toContain("z");
  });

  test("what has only a small part of the concern is left out", () => {
    const files = notes({ a: "A job ledger.", b: "A job." });
    expect(found(files, "job ledger")).toEqual(["a"]);
    expect(found(notes({ a: "One.\n\nTwo.\n\nThree.\n\nFour.", b: "One one one." }), "one two three four")).toEqual([
      "a",
    ]);
    expect(
      found(
        { ...notes({ a: "A job ledger." }), "docs/z.md": `# Z\n\n## Risks\n\nA job. ${filler(5)} A ledger.` },
        "job ledger",
        { limit: 5 },
      ),
    ).toEqual(["a", "z"]);
  });
});

describe("doubt", () => {
  const files = {
    ...notes({ a: "Authentication uses sessions in a signed cookie.", b: `A zebra.\n\nAn okapi.\n\nA tapir.` }),
    "docs/guide.md": `# Guide\n\n${filler(60)} A barcode. ${filler(60)}`,
  };

  test.each([
    ["authentication", "high"],
    ["auth", "high"],
    ["note", "high"],
    ["kerberos authentication", "low"],
    ["kerberos authentication sessions", "high"],
    ["authentication sessions signed cookie wibble", "high"],
    ["zebra barcode cookie", "low"],
    ["barcode", "low"],
  ])("%s has %s confidence", (concern, confidence) => {
    expect(resolve(files, concern).confidence).toBe(confidence);
  });

  test("a decision that names the concern is trusted, and one that has its words in passing is not", () => {
    const passing = adr("Zoo", "Be kind.", {
      rest: `\n## Risks\n\n${filler(90)}\n\nA zebra.\n\n${filler(90)}\n\nHay.`,
    });
    const texts = [adr("Zebra hay", "Buy it."), passing];
    expect(texts.map((text) => resolve({ "docs/adr/a.md": text }, "zebra hay").confidence)).toEqual(["high", "low"]);
  });

  test("a concern of framing words alone is judged by those", () => {
    expect(resolve({ "docs/adr/a.md": adr("Design policy", "Be kind.") }, "design policy").confidence).toBe("high");
  });

  test("a long question's words may be strewn", () => {
    const text = ["zebra", "okapi", "tapir", "bison"].join(` ${filler(1)} `);
    expect(resolve(notes({ a: text, b: "A folder." }), "zebra okapi tapir bison folder").confidence).toBe("high");
  });

  test("another version is no confident answer", () => {
    expect(resolve(notes({ a: "TLS 1.3, on 2 hosts." }), "TLS 1.2")).toMatchObject({
      confidence: "low",
      unmatched_terms: ["TLS 1.2"],
    });
  });

  test("a word that no document has is named, and respelled", () => {
    expect(resolve(files, "signed cokie")).toMatchObject({
      unmatched_terms: ["cokie"],
      suggestions: ["signed cookie"],
    });
    expect(resolve(files, "signed cookie")).not.toHaveProperty("unmatched_terms");
  });

  test.each([
    ["zerba", ["zebra"]],
    ["zebrra", ["zebra"]],
    ["ebra", ["zebra"]],
    ["xebra", ["zebra"]],
    ["okap", ["okapi"]],
    ["zerba tapri", ["zebra tapir"]],
    ["очерель", ["очередь"]],
    ["obzervabylity", ["observability"]],
    ["obsrvablity", ["observability"]],
    ["ytilibavresbo", []],
    ["zabbra", []],
    ["oka", []],
    ['"zerba"', []],
    ["bart", ["cart", "part"]],
    ["bart zerba", ["cart zebra", "part zebra"]],
    ["zerba zzzzz", ["zebra zzzzz"]],
    ["zerba zzzza zzzzb zzzzc tapri", ["zebra zzzza zzzzb zzzzc tapri"]],
  ])("%s is not found, and gets the suggestions %j", (concern, suggestions) => {
    const more = { ...files, "docs/adr/c.md": adr("Observability", "Очередь. A part of the cart. A cart.") };
    expect(resolve(more, concern)).toEqual({
      error: "CONCERN_NOT_FOUND",
      message: expect.stringMatching(/^No document mentions this concern\. It may be undecided.*list_concerns/),
      concern,
      searched_repos: ["shop"],
      suggestions,
      retrieved_at: "live (no cache)",
    });
  });

  test.each([
    ["", /no letter or digit/],
    ["?!", /no letter or digit/],
    ["a".repeat(501), /longer than 500/],
    ["a ".repeat(100_000), /longer than 500/],
  ])("an invalid concern is refused (%#)", (concern, message) => {
    const response = call("resolve_concern", files, { concern });
    expect(response).toMatchObject({ error: "INVALID_CONCERN", message: expect.stringMatching(message) });
    expect(response.concern.length).toBeLessThanOrEqual(100);
  });

  test.each(["a".repeat(500), "𠮷".repeat(500), "7"])("a concern at the limit is searched (%#)", (concern) => {
    expect(resolve(files, concern).error).toBe("CONCERN_NOT_FOUND");
  });

  test("a secret in the concern is not sent back", () => {
    expect(resolve(files, `cookie ${"ghp_" + "a1B2".repeat(9)}`)).toMatchObject({
      concern: "cookie [redacted]",
      confidence: "high",
    });
  });
});
