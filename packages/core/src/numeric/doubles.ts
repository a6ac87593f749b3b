/**
 * A plain array of zeros that V8 stores as unboxed doubles. A loop that reaches its arrays through an object reads
 * one of these in about two thirds of the time of a `Float64Array`. Never store anything but numbers in it.
 */
export function doubles(length: number): number[] {
  const values: number[] = [];
  // −0 is no small integer, so the array never changes its representation.
  for (let i = 0; i < length; i++) values.push(-0);
  return values;
}
