export interface Memo<Key, Value> {
  (key: Key): Value;
  /** Supplies a result that was worked out elsewhere, by the same function. */
  readonly remember: (key: Key, value: Value) => void;
}

/**
 * Remembers a pure function's result for as long as its argument lives. The shell hands out the same
 * object only for the same bytes, so nothing remembered here can be stale.
 */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): Memo<Key, Value> {
  const results = new WeakMap<Key, Value>();
  const remember = (key: Key, value: Value): void => void results.set(key, value);
  const recall = (key: Key): Value => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const result = compute(key);
    remember(key, result);
    return result;
  };
  return Object.assign(recall, { remember });
}
