export interface Prompt {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly argument: { readonly name: string; readonly description: string };
  readonly text: (argument: string | undefined) => string;
}

export const PROMPTS: readonly Prompt[] = [
  {
    name: "check_plan",
    title: "Check a plan against prior decisions",
    description: "Find what the team has already decided or rejected about each choice in a plan",
    argument: { name: "plan", description: "The plan; default the one under discussion" },
    text: (
      plan = "(the one that we have been discussing)",
    ) => `Check this plan against what the team has already decided.

1. Call resolve_concern with it as plan: Markdown with a title, a sentence on its purpose, and one choice in each item.
2. Read the evidence under each point. The verdicts go by words, so a "decided" point may still conflict with it.
3. For a "new" point that picks a technology, store, protocol or pattern, look in list_concerns, call resolve_concern with other_words, and read its rejected_paths. For a feature's reasons, call query_context.
4. For each point, say whether it follows a decision in force, conflicts with one, repeats a rejected option, or is new ground. Cite repo/path:line, and do not rely on a superseded decision.

The plan:
${plan}`,
  },
  {
    name: "record_decision",
    title: "Record a decision",
    description: "Write a new ADR in this repo's own convention, with the alternatives that lost",
    argument: { name: "title", description: "What was decided; default the decision under discussion" },
    text: (title = "(the one that we have just made)") => `Record this decision as an ADR.

1. Call resolve_concern on its topic, to see whether it replaces an earlier decision.
2. Run \`lore-mcp draft TITLE\` in this repo, with \`--supersedes ADR\` if it does. That prints a skeleton in the repo's convention, and the path to use. With no shell, copy the shape of the newest ADR that query_context shows.
3. Fill in the context, the decision, and under Alternatives each option that lost and why. Do not invent any.
4. Save the file yourself: lore-mcp never writes documents.

The decision:
${title}`,
  },
];
