/** The words of decision records in other languages than English. A new language is a row. */

type Words = readonly string[];

export interface Language {
  /** Labels of fields, and headings. */
  readonly statusLabel: Words;
  readonly dateLabel: Words;
  readonly decisionHeading: Words;
  /** Over a list of several. Empty where there is no plural. */
  readonly decisionsHeading: Words;
  readonly contextHeading: Words;
  readonly consequencesHeading: Words;
  /** Over all that was weighed, the winner too; and over those that lost. */
  readonly optionsHeading: Words;
  readonly alternativesHeading: Words;
  /** Stands before the winner's name, as "Chosen option" does. */
  readonly chosenLabel: Words;
  /** Stands before an option's letter or number. */
  readonly optionWord: Words;
  /** Plain words, not patterns. Every label over a list of options has one of them. */
  readonly optionCues: Words;
  /** Labels of what speaks for an option, of what speaks against it, and of the grounds for its verdict. */
  readonly pros: Words;
  readonly cons: Words;
  readonly reasonLabel: Words;
  /** Leads from a verdict to its grounds. */
  readonly because: Words;
  /** Marks an option that was put off. */
  readonly deferred: Words;
  /** Stands between what was chosen and what was not. Empty where the loser comes first. */
  readonly insteadOf: Words;
  /** Values of a status. `accepted` and `rejected` also mark an option. */
  readonly accepted: Words;
  readonly proposed: Words;
  readonly rejected: Words;
  readonly deprecated: Words;
  readonly superseded: Words;
  /** What a newer record says of an older one, and the reverse. */
  readonly supersedes: Words;
  readonly supersededBy: Words;
  readonly amends: Words;
  readonly amendedBy: Words;
  readonly partly: Words;
  /** Turns one of those verbs round. */
  readonly not: Words;
  /** Denies the noun after it. */
  readonly without: Words;
  /** Plain words that carry a question but not its topic. */
  readonly stopWords: Words;
  /** January first. Empty where months are numbered. */
  readonly months: Words;
  /** Whether a verb comes after the record that it speaks of. */
  readonly hasVerbLast?: boolean;
}

/** Each entry is the source of a pattern. */
const words = (list: TemplateStringsArray): Words => String.raw(list).trim().split(/,\s+/);

export const LANGUAGES: Readonly<Record<string, Language>> = {
  French: {
    statusLabel: words`statut, état`,
    dateLabel: words`date`,
    decisionHeading: words`décisions?, résultat de la décision, solution retenue, option retenue, choix`,
    decisionsHeading: words`décisions`,
    contextHeading: words`contexte, problématique, problème, facteurs de décision`,
    consequencesHeading: words`conséquences?`,
    optionsHeading: words`(?:options|solutions) (?:envisagées|considérées|étudiées|possibles), avantages et inconvénients des options`,
    alternativesHeading: words`alternatives (?:envisagées|considérées|étudiées), (?:options|solutions|alternatives) (?:rejetées|écartées|non retenues), autres (?:options|solutions)`,
    chosenLabel: words`(?:option|solution) (?:retenue|choisie)`,
    optionWord: words`option, solution`,
    optionCues: words`envisagées, considérées, étudiées, rejetées, écartées, retenues, autres`,
    pros: words`avantages?, pour, bon, bien`,
    cons: words`inconvénients?, contre, mauvais`,
    reasonLabel: words`raisons?, justification, motif`,
    because: words`car, parce, pour, comme`,
    deferred: words`reportée?, différée?`,
    insteadOf: words`au lieu de, plutôt que, à la place de`,
    accepted: words`acceptée?, approuvée?, validée?, adoptée?, retenue?, choisie?`,
    proposed: words`proposée?, proposition, brouillon, en cours, en discussion, en attente`,
    rejected: words`rejetée?, refusée?, écartée?, abandonnée?, non retenue?`,
    deprecated: words`obsolète, dépréciée?, caduque?`,
    superseded: words`remplacée?, supplantée?`,
    supersedes: words`remplace, annule et remplace, supplante`,
    supersededBy: words`(?:remplacée?|supplantée?)(?: partiellement| en partie)? par`,
    amends: words`amende, modifie`,
    amendedBy: words`(?:amendée?|modifiée?) par`,
    partly: words`partiellement, en partie`,
    not: words`ne, pas`,
    without: words`sans`,
    stopWords: words`à, au, aux, avec, ce, ces, cette, comment, d, dans, de, des, doit, du, en, est, et, faut, il, l,
      la, le, les, ne, notre, nos, nous, on, ou, où, par, pas, pour, pourquoi, qu, que, quel, quelle, quelles, quels,
      qui, quoi, se, sont, sur, un, une, utiliser, utilisons`,
    months: words`janv(?:ier)?, f[ée]vr(?:ier)?, mars, avr(?:il)?, mai, juin, juil(?:let)?, ao[uû]t, sept(?:embre)?, oct(?:obre)?, nov(?:embre)?, d[ée]c(?:embre)?`,
  },
  German: {
    statusLabel: words`status, zustand`,
    dateLabel: words`datum, entschieden am`,
    decisionHeading: words`entscheidung(?:en)?, entscheidungsergebnis, beschluss, ergebnis der entscheidung`,
    decisionsHeading: words`entscheidungen`,
    contextHeading: words`kontext, problemstellung, ausgangslage, hintergrund, entscheidungstreiber`,
    consequencesHeading: words`konsequenzen, folgen, auswirkungen`,
    optionsHeading: words`(?:betrachtete|erwogene|geprüfte|mögliche) (?:optionen|varianten|lösungen), optionen, vor- und nachteile der optionen`,
    alternativesHeading: words`(?:verworfene|abgelehnte) (?:alternativen?|optionen|varianten), (?:betrachtete|erwogene|geprüfte) alternativen, alternativen`,
    chosenLabel: words`gewählte (?:option|variante|lösung|alternative)`,
    optionWord: words`option, variante`,
    optionCues: words`alternativen, optionen, varianten, lösungen`,
    pros: words`vorteile?, gut`,
    cons: words`nachteile?, contra, schlecht`,
    reasonLabel: words`grund, gründe, begründung`,
    because: words`weil, da, wegen, für, als`,
    deferred: words`zurückgestellt, vertagt`,
    insteadOf: words`(?:an)?statt, anstelle von`,
    accepted: words`akzeptiert, angenommen, entschieden, beschlossen, genehmigt, umgesetzt, gewählt, gültig`,
    proposed: words`vorgeschlagen, vorschlag, entwurf, offen, in diskussion, zurückgestellt`,
    rejected: words`abgelehnt, verworfen, zurückgezogen, nicht gewählt`,
    deprecated: words`veraltet, überholt, hinfällig`,
    superseded: words`ersetzt, abgelöst`,
    supersedes: words`ersetzt`,
    supersededBy: words`(?:ersetzt|abgelöst) (?:durch|von), durch(?=.{1,80}?(?:ersetzt|abgelöst))`,
    amends: words`ändert, ergänzt`,
    amendedBy: words`(?:geändert|ergänzt) durch`,
    partly: words`teilweise, zum teil`,
    not: words`nicht`,
    without: words`ohne, keine?`,
    stopWords: words`als, am, auf, aus, bei, das, dem, den, der, des, die, ein, eine, einem, einen, einer, für, im,
      in, ist, mit, nicht, oder, sich, sind, soll, sollen, und, unsere, verwenden, vom, von, wann, warum, was, welche,
      welcher, welches, wer, werden, wie, wir, wird, wo, zu, zum, zur`,
    months: words`jan(?:uar)?, feb(?:ruar)?, märz, apr(?:il)?, mai, juni?, juli?, aug(?:ust)?, sept?(?:ember)?, okt(?:ober)?, nov(?:ember)?, dez(?:ember)?`,
  },
  Spanish: {
    statusLabel: words`estado, estatus`,
    dateLabel: words`fecha`,
    decisionHeading: words`decisión, decisiones, resultado de la decisión`,
    decisionsHeading: words`decisiones`,
    contextHeading: words`contexto, problema, antecedentes, factores de (?:la )?decisión`,
    consequencesHeading: words`consecuencias`,
    optionsHeading: words`opciones(?: consideradas| evaluadas)?, pros y contras de las opciones`,
    alternativesHeading: words`alternativas(?: consideradas| evaluadas)?, (?:alternativas|opciones) (?:descartadas|rechazadas)`,
    chosenLabel: words`opción (?:elegida|escogida|seleccionada)`,
    optionWord: words`opción, alternativa`,
    optionCues: words`alternativas, opciones`,
    pros: words`ventajas?, bueno, a favor`,
    cons: words`desventajas?, contras?, malo, en contra`,
    reasonLabel: words`razón, motivo, justificación`,
    because: words`porque, por, para, como`,
    deferred: words`aplazad[oa], pospuest[oa]`,
    insteadOf: words`en lugar de, en vez de`,
    accepted: words`aceptad[oa], aprobad[oa], adoptad[oa], elegid[oa], implementad[oa], vigente`,
    proposed: words`propuest[oa], borrador, pendiente, en revisión`,
    rejected: words`rechazad[oa], descartad[oa], retirad[oa]`,
    deprecated: words`obsolet[oa], deprecad[oa], en desuso`,
    superseded: words`reemplazad[oa], sustituid[oa]`,
    supersedes: words`(?:reemplaza|sustituye)(?: al?)?`,
    supersededBy: words`(?:reemplazad|sustituid)[oa](?: parcialmente)? por`,
    amends: words`enmienda, modifica`,
    amendedBy: words`(?:enmendad|modificad)[oa] por`,
    partly: words`parcialmente, en parte`,
    not: words`no`,
    without: words`sin`,
    stopWords: words`a, al, como, cómo, con, cuál, cuándo, de, debe, del, dónde, el, en, es, la, las, lo, los, no,
      nuestra, nuestro, o, para, por, que, qué, se, son, su, un, una, usamos, usar, y`,
    months: words`ene(?:ro)?, feb(?:rero)?, mar(?:zo)?, abr(?:il)?, mayo, jun(?:io)?, jul(?:io)?, ago(?:sto)?, sep?t(?:iembre)?, oct(?:ubre)?, nov(?:iembre)?, dic(?:iembre)?`,
  },
  Portuguese: {
    statusLabel: words`status, estado, situação`,
    dateLabel: words`data`,
    decisionHeading: words`decisão, decisões, resultado da decisão`,
    decisionsHeading: words`decisões`,
    contextHeading: words`contexto, problema, motivação, fatores de decisão`,
    consequencesHeading: words`consequências`,
    optionsHeading: words`opções(?: consideradas| avaliadas)?, prós e contras das opções`,
    alternativesHeading: words`alternativas(?: consideradas| avaliadas)?, (?:alternativas|opções) (?:descartadas|rejeitadas)`,
    chosenLabel: words`opção (?:escolhida|selecionada)`,
    optionWord: words`opção, alternativa`,
    optionCues: words`alternativas, opções`,
    pros: words`prós, vantage(?:m|ns), bom`,
    cons: words`contras?, desvantage(?:m|ns), ruim`,
    reasonLabel: words`razão, motivo, justificativa`,
    because: words`porque, pois, por, para, como`,
    deferred: words`adiad[oa], futuro`,
    insteadOf: words`em vez de, ao invés de, no lugar de`,
    accepted: words`aceit[oae], aprovad[oa], adotad[oa], escolhid[oa], implementad[oa]`,
    proposed: words`propost[oa], rascunho, pendente, em revisão, adiad[oa]`,
    rejected: words`rejeitad[oa], recusad[oa], descartad[oa]`,
    deprecated: words`obsolet[oa], depreciad[oa], descontinuad[oa]`,
    superseded: words`substituíd[oa], superad[oa]`,
    supersedes: words`substitui, supersede`,
    supersededBy: words`(?:substituíd|superad)[oa](?: parcialmente)? (?:por|pel[oa])`,
    amends: words`altera, emenda`,
    amendedBy: words`(?:alterad|emendad)[oa] (?:por|pel[oa])`,
    partly: words`parcialmente, em parte`,
    not: words`não`,
    without: words`sem`,
    stopWords: words`a, ao, as, com, como, da, das, de, deve, do, dos, e, é, em, na, não, nas, no, nos, nossa, nosso,
      o, onde, os, ou, para, por, qual, quais, quando, que, são, se, um, uma, usamos, usar`,
    months: words`jan(?:eiro)?, fev(?:ereiro)?, mar(?:ço)?, abr(?:il)?, maio, jun(?:ho)?, jul(?:ho)?, ago(?:sto)?, set(?:embro)?, out(?:ubro)?, nov(?:embro)?, dez(?:embro)?`,
  },
  Japanese: {
    statusLabel: words`ステータス, 状態`,
    dateLabel: words`日付, 決定日, 作成日`,
    decisionHeading: words`決定(?:事項|内容|結果)?, 意思決定, 設計判断, 結論`,
    decisionsHeading: [],
    contextHeading: words`コンテキスト, 背景, 文脈, 課題`,
    consequencesHeading: words`影響, 結果`,
    optionsHeading: words`(?:検討した|検討された)?選択肢, 検討した案`,
    alternativesHeading: words`(?:検討した)?代替案, 却下した(?:案|選択肢), 不採用案`,
    chosenLabel: words`(?:選択|選定|採用)(?:した|された)?(?:選択肢|案|アプローチ)?`,
    optionWord: words`選択肢, オプション, 案`,
    optionCues: words`選択肢, 代替案, 検討, 却下, 不採用`,
    pros: words`メリット, 利点, 長所`,
    cons: words`デメリット, 欠点, 短所`,
    reasonLabel: words`(?:却下|不採用|選定)?理由`,
    because: words`なぜなら`,
    deferred: words`保留, 延期`,
    insteadOf: [],
    accepted: words`承認(?:済み?)?, 採用, 採択, 受理, 決定済み?`,
    proposed: words`提案(?:中|済み?)?, 検討中, 下書き, 保留, 未承認`,
    rejected: words`不採用, 採用しない, 却下, 棄却, 見送り`,
    deprecated: words`非推奨, 廃止`,
    superseded: words`置換(?:済み?)?, 置き換え(?:済み?|られ)`,
    supersedes: words`を(?:置き換え|置換)`,
    supersededBy: words`(?:により|によって|に|で)(?:置き換え|置換)`,
    amends: words`を(?:改訂|修正)`,
    amendedBy: words`(?:により|によって|で)(?:改訂|修正)`,
    partly: words`一部, 部分的`,
    not: words`ない, ません`,
    without: [],
    stopWords: words`について, どの, どう, する, 使う, 何`,
    months: [],
    hasVerbLast: true,
  },
  Chinese: {
    statusLabel: words`状态, 狀態`,
    dateLabel: words`日期`,
    decisionHeading: words`[决決][策定](?:[结結]果)?, [结結][论論]`,
    decisionsHeading: [],
    contextHeading: words`背景, 上下文, [问問][题題]`,
    consequencesHeading: words`[后後]果, 影[响響]`,
    optionsHeading: words`(?:考[虑慮][过過]?的|候[选選]|可[选選])(?:方案|[选選][项項])`,
    alternativesHeading: words`(?:[备備][选選]|替代|其他)方案, 被?(?:否[决決]|拒[绝絕]|放[弃棄])的方案`,
    chosenLabel: words`[选選](?:定|[择擇])的?(?:方案|[选選][项項])`,
    optionWord: words`方案, [选選][项項]`,
    optionCues: words`方案, 选项, 選項`,
    pros: words`[优優][点點势勢]`,
    cons: words`缺[点點], 劣[势勢]`,
    reasonLabel: words`(?:拒[绝絕]|否[决決])?(?:原因|理由)`,
    because: words`因[为為]`,
    deferred: words`推[迟遲], [暂暫][缓緩]`,
    insteadOf: words`而不是, 而非`,
    accepted: words`已?(?:接受|[采採][纳納]|[采採]用|批准|通[过過])`,
    proposed: words`已?提[议議], 草[案稿], 待定, [讨討][论論]中`,
    rejected: words`已?(?:拒[绝絕]|否[决決]|放[弃棄]), [不未][采採](?:用|[纳納])`,
    deprecated: words`已?(?:[废廢][弃棄]|[弃棄]用|[过過][时時])`,
    superseded: words`已?被?(?:取代|替代)`,
    supersedes: words`(?:取代|替代)了?`,
    supersededBy: words`已?被(?=.{1,80}?(?:取代|替代))`,
    amends: words`修[订訂]了?`,
    amendedBy: words`已?被(?=.{1,80}?修[订訂])`,
    partly: words`部分`,
    not: words`不, 未`,
    without: [],
    stopWords: words`的, 了, 我们, 如何, 怎么, 什么, 是, 吗, 使用`,
    months: [],
  },
};

type WordList = { [Key in keyof Language]-?: Language[Key] extends Words ? Key : never }[keyof Language];

/** The source of a pattern for one kind of word in any of the languages. `\b` knows no accents, so none is added. */
export const inAnyLanguage = (list: WordList): string =>
  `(?:${[...new Set(Object.values(LANGUAGES).flatMap((language) => language[list]))].join("|")})`;
