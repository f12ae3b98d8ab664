package fogline.cli;

/** What the process tells its caller. */
final class ExitStatus {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int INVALID = 2;
    static final int REJECTS = 3;

    private ExitStatus() {}
}
