package org.example.aacp;

/** The credential is not valid evidence, or the evaluation did not pass. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }

  static void ensure(boolean condition, String reason) throws Refusal {
    if (!condition) throw new Refusal(reason);
  }
}
