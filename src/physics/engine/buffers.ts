/**
 * The engine is written so that V8, the JavaScript compiler of Chrome and Node, allocates nothing during a step.
 *
 * V8 stores small whole numbers in one form and all other numbers in another, and picks the form of a field or an
 * array from its first value. If a fraction arrives later, it converts every such object and compiles the code
 * again. So whatever will hold fractions starts with a number that is not a small whole one: `-0` where it must
 * start at zero, and `0.5` where the first value is never read.
 *
 * For the same reason, the hot loops use indices and plain variables instead of iterators and vector objects.
 */

/**
 * A flat array of zeros, stored as fractions. It is as fast as a Float64Array, and stays so: once any
 * ArrayBuffer has been transferred to or from a worker, V8 checks every typed array on every access.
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
