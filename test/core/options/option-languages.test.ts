import { describe, expect, test } from "vitest";
import { checkEach, optionsIn, table } from "./cases";

describe("MADR, translated", () => {
  const translations = [
    ["Options envisagées", "Décision", "Option retenue : « Kafka », car Redis oublie."],
    ["Betrachtete Optionen", "Entscheidung", "Gewählte Option: Kafka, weil Redis vergisst."],
    ["Opciones consideradas", "Decisión", "Opción elegida: Kafka, porque Redis olvida."],
    ["Opções consideradas", "Decisão", "Usar Kafka em vez de Redis."],
    ["検討した選択肢", "決定", "選択した選択肢：Kafka"],
    ["考虑的方案", "决策", "选定方案：Kafka，因为 Redis 会丢数据。"],
  ];
  checkEach(
    translations.map(([options, decision, choice]) => [
      `## ${options}\n\n- Kafka\n- Redis\n\n## ${decision}\n\n${choice}`,
      ["Redis"],
    ]),
  );
});

describe("those that lost", () => {
  const labels = [
    "Options écartées",
    "Verworfene Alternativen",
    "Alternativas descartadas",
    "Alternativas Consideradas",
    "代替案",
    "备选方案",
  ];
  checkEach(labels.map((label) => [`## ${label}\n\n- Redis`, ["Redis"]]));
  checkEach(labels.map((label) => [`**${label}**:\n\n- Redis`, ["Redis"]]));
  checkEach([
    ["Verworfene Alternativen: Redis; NATS", ["Redis", "NATS"]],
    ["### D1 — Kafka au lieu de Redis", ["Redis"]],
  ]);
});

describe("marks", () => {
  checkEach([
    [table("案 | 評価", "Kafka | 採用", "Redis | 不採用"), ["Redis"]],
    ["## 代替案\n\n- Kafka → 採用\n- Redis → 消える", ["Redis"]],
    ["## 代替案\n\n- Kafka（採用）\n- Redis（不採用）\n- NATS：採用すると重い", ["Redis", "NATS"]],
    ["## 选项\n\n### 方案A：Kafka（已采纳）\n\n### 方案B：Redis", ["Redis"]],
    ["## Alternativas\n\n### Kafka\n\n- **Decisão**: escolhido para o MVP\n\n### Redis", ["Redis"]],
    ["## Alternativen\n\n**Redis**\nZurückgestellt.\n\n**Nachteile**\n\nViele.", ["Redis [deferred]"]],
    ["## 選択肢\n\n- 平文で保存\n- 共通鍵で暗号化\n\n**選定したアプローチ**: 共通鍵を使って暗号化する", ["平文で保存"]],
  ]);
});

test.each([
  ["## Alternativen\n\n**Redis.** Schnell. Klein. Verworfen: vergisst alles.", "vergisst alles."],
  ["## Alternativas\n\n### Redis\n\n- **Prós**: rápido\n- **Contras**: esquece", "esquece"],
  ["## 代替案\n\n### Redis\n\n速い。小さい。\n\nデメリット：消える。", "消える。"],
])("the reason in %j", (markdown, reason) => expect(optionsIn(markdown)[0]?.reason).toBe(reason));
