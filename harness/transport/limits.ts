/** The maximum size of a reply line or an HTTP body. */
export const MAX_MESSAGE_MIB = 16;
export const MAX_MESSAGE_BYTES = MAX_MESSAGE_MIB * 1024 * 1024;

/** A new instance has this long, or the time-out if that is longer, to answer `describe`. */
export const START_UP_MS = 10_000;

/** The suite cannot restart a server, so it waits this long for one that has become unreachable. */
export const SERVER_RECONNECT_MS = 3_000;

/** A request that a server turns away is sent this many times at most. */
export const MAX_TRIES = 10;

/** The longest that the suite waits for a busy server between two answers. */
export const MAX_BUSY_MS = 120_000;

/** The first wait after a 429 without `Retry-After`. It doubles with each try. */
export const BACKOFF_MS = 500;

/** The limits for a command that prints a header's value. */
export const HEADER_COMMAND_MS = 60_000;
export const MAX_HEADER_BYTES = 65_536;

/** A process has this long to exit once its input or its output is closed. */
export const EXIT_GRACE_MS = 1_000;

/** After this many consecutive fatal faults, the suite checks whether the operation still works at all. */
export const FATAL_FAULTS_BEFORE_PROBE = 3;

/** The suite gives up on an operation at either total. Otherwise one that fails on every bad input would take hours. */
export const MAX_TIMEOUTS = 10;
export const MAX_FATAL_FAULTS = 100;

/** The memory limit of a module's process. The environment variable overrides it. */
export const MODULE_MEMORY_MIB = 2048;
export const MODULE_MEMORY_VARIABLE = "AGENT_CONFORMANCE_MODULE_MIB";

/** Node fires a timer immediately if its delay is longer than this. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A gate has no request that can be repeated to test its login. That has expired after this many refusals in a row. */
export const MAX_REFUSED_LOGINS = 20;
