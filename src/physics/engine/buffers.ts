/**
 * A flat array of zeros, which V8 stores as unboxed doubles. It is as fast as a Float64Array, and stays so:
 * once any ArrayBuffer has been transferred to or from a worker, V8 checks every typed array on every access.
 */
export function doubles(length: number): number[] {
  const array = [0.5];
  for (let index = 0; index < length; index++) array[index] = 0;
  array.length = length;
  return array;
}

/** The same for whole numbers. */
export function integers(length: number): number[] {
  const array = [0];
  for (let index = 0; index < length; index++) array[index] = 0;
  array.length = length;
  return array;
}

/** Lengthens an array from `doubles` with zeros, if it is shorter than `length`. */
export function reserve(array: number[], length: number): void {
  while (array.length < length) array.push(0);
}

/** Removes an item from an array, if it is there. */
export function removeFrom<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}
