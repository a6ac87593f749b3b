export function bitCount(word: number): number {
  let count = 0;
  for (let left = word | 0; left !== 0; left &= left - 1) count++;
  return count;
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}
