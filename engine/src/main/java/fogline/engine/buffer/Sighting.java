package fogline.engine.buffer;

/**
 * What is remembered of a message, so that a server can be asked for what follows it, and its repeat can be told.
 *
 * @param position where it is in the server's stream; not negative
 * @param id a hash of what tells it from other messages
 */
public record Sighting(long position, long id) {}
