// Values that are computed when they are first asked for, and then kept.

export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/** Kept until the `source` changes its version. */
export function perVersion<Value>(source: { readonly version: number }, compute: () => Value): () => Value {
  let version = -1;
  let value: Value;
  return () => {
    if (version !== source.version) value = compute();
    version = source.version;
    return value;
  };
}

/** Kept for each object and setting of a flag, as long as the object lives. */
export function perObject<Key extends object, Value>(
  compute: (key: Key, flag: boolean) => Value,
): (key: Key, flag?: boolean) => Value {
  const known = [new WeakMap<Key, Value>(), new WeakMap<Key, Value>()];
  return (key, flag = false) => {
    const value = known[Number(flag)].get(key) ?? compute(key, flag);
    known[Number(flag)].set(key, value);
    return value;
  };
}
