package ndmigrate;

/** The job cannot be done, for a reason that the user can mend. */
final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadInput(String message) {
    super(message);
  }
}
