/** Four sums that do not wait for each other take half the time of one, which matters where a whole space is compared. */
export function dot(a: Float32Array, b: Float32Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (const end = a.length - 3; at < end; at += 4) {
    first += a[at]! * b[at]!;
    second += a[at + 1]! * b[at + 1]!;
    third += a[at + 2]! * b[at + 2]!;
    fourth += a[at + 3]! * b[at + 3]!;
  }
  for (; at < a.length; at++) first += a[at]! * b[at]!;
  return first + second + third + fourth;
}

export function unit(values: ArrayLike<number>): Float32Array {
  const vector = new Float32Array(values);
  const length = Math.sqrt(dot(vector, vector));
  for (let at = 0; at < vector.length; at++) vector[at]! /= length;
  return vector;
}
