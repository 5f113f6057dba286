/** Keeps the results of a pure function for as long as the objects that they were made from live. */
export function memoized<Input, Output>(
  sourceOf: (input: Input) => object,
  compute: (input: Input) => Output,
): (input: Input) => Output {
  const results = new WeakMap<object, Output>();
  return (input) => {
    const source = sourceOf(input);
    const known = results.get(source);
    if (known !== undefined) return known;
    const result = compute(input);
    results.set(source, result);
    return result;
  };
}
