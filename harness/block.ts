/** Blocks the thread. Use it where a timer cannot be awaited or would fire late. */
export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
