/**
 * The command cannot run, for a reason that the user can fix. It is shown without a stack trace, and the exit status is
 * 2.
 */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
