import { describe } from "vitest";
import { checkEach } from "./options";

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
    ["## Decisions\n\n- D1: Postgres au lieu de Redis", ["Redis"]],
  ]);
});
