type NumberArray = Float64Array<ArrayBuffer> | Int32Array<ArrayBuffer>;

/** The array itself if it has room for `length` numbers, and otherwise a longer copy. */
export function withRoom<Numbers extends NumberArray>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const longer = array instanceof Float64Array ? new Float64Array(2 * length) : new Int32Array(2 * length);
  longer.set(array);
  return longer as Numbers;
}

/** Removes an item from an array, if it is there. */
export function removeFrom<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}
