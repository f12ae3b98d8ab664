package fogline.cli;

/** The command cannot start, since a file that it was given is invalid. The message is ready to print. */
final class Refusal extends RuntimeException {
    Refusal(String message) {
        super(message);
    }
}
