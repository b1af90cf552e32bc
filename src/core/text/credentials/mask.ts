export const MASK = "[redacted]";
