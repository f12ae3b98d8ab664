package fogline.scheme.library;

/** What a scheme can become. */
public enum Language {
    JAVA("Java"),
    CPP("C++");

    private final String title;

    Language(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
