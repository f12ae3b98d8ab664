package fogline.engine.file;

/** What a sink does with a file that is there already. */
enum IfExists {
    REFUSE,
    REPLACE,
    APPEND
}
