/**
 * A few integers for the hot path to keep in a module constant. Over a buffer of its own, V8 compiles an access
 * to one instruction; a small array made the usual way lives in the heap, and is looked up each time.
 */
export const registers = (count: number): Int32Array => new Int32Array(new ArrayBuffer(4 * count));

/** Like `registers`, for a small table. */
export function constants(...values: number[]): Int32Array {
  const table = registers(values.length);
  table.set(values);
  return table;
}
