export const WAVES = ["discover", "diverge", "discuss", "spike", "design", "devops", "distill", "deliver"] as const;
export type Wave = (typeof WAVES)[number];

/** In the order of a feature's history, then what belongs to the whole repo. */
export const PHASES = [...WAVES, "feature", "evolution", "architecture", "docs", "claude-md", "memory"] as const;
export type Phase = (typeof PHASES)[number];

export const waveNamed = (name: string | undefined): Wave | undefined =>
  WAVES.find((wave) => wave === name?.toLowerCase());

export const byPhase = (a: Phase, b: Phase): number => PHASES.indexOf(a) - PHASES.indexOf(b);
