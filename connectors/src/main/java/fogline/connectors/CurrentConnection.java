package fogline.connectors;

import java.io.InterruptedIOException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The connection in use, which is made anew after each failure. One thread uses it, and any may close it. */
public final class CurrentConnection<T> {
    private final Consumer<T> ending;
    private final AtomicReference<@Nullable T> current = new AtomicReference<>();
    private volatile boolean closed;

    public CurrentConnection(Consumer<T> ending) {
        this.ending = ending;
    }

    /** Takes a new connection. One that was still being made when this was closed is ended, and the call fails. */
    public T adopt(T fresh) throws InterruptedIOException {
        end(current.getAndSet(fresh));
        if (closed) {
            drop();
        }
        return get();
    }

    public T get() throws InterruptedIOException {
        T open = current.get();
        if (open == null) {
            throw new InterruptedIOException("the connection was closed");
        }
        return open;
    }

    /** Ends the connection. Another may follow. */
    public void drop() {
        end(current.getAndSet(null));
    }

    public void close() {
        closed = true;
        drop();
    }

    private void end(@Nullable T connection) {
        if (connection != null) {
            ending.accept(connection);
        }
    }
}
