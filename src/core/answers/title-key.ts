/** Two titles with the same key differ only in case and punctuation. */
export const keyOfTitle = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#]+/gu, " ")
    .trim();
