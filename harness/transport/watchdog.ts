import { LONGEST_TIMER_MS } from "./limits.ts";

/**
 * Decides when the calls to one adapter time out. An adapter may serve its calls one at a time and in any order, so a
 * call may be waiting in its queue for as long as others are being answered. Its time starts again with each answer.
 */
export class Watchdog {
  #lastAnswerAt = Number.NEGATIVE_INFINITY;

  /** Starts the time of one call. Returns a function to call when that call has ended. */
  watch(timeout: number, onTimeOut: () => void): () => void {
    let timer: NodeJS.Timeout | undefined;
    const wait = (delay: number) => {
      // The suite itself may have been busy, so replies that have already arrived are read first.
      timer = setTimeout(() => setImmediate(check), Math.min(delay, LONGEST_TIMER_MS));
    };
    const check = () => {
      if (!timer) return;
      const left = this.#lastAnswerAt + timeout - performance.now();
      if (left > 0) wait(left);
      else onTimeOut();
    };
    wait(timeout);
    return () => {
      clearTimeout(timer);
      timer = undefined;
      this.#lastAnswerAt = performance.now();
    };
  }
}
