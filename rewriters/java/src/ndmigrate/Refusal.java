package ndmigrate;

/** One call cannot be rewritten with the same meaning. The message says why. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }
}
