package fogline.engine.errand;

import java.util.concurrent.atomic.AtomicInteger;

/** One node's pool, as a {@link SitePool} sees it. */
abstract class NodePool {
    /** How many of its records have not ended their first attempt. */
    final AtomicInteger untried = new AtomicInteger();

    /** Zero if it takes no work. */
    abstract double size();

    abstract int running();

    abstract void take(Portion portion);

    /** Passes on what it has taken. No lock is held. */
    abstract void send();

    /** No job hears from it afterwards. */
    abstract void close();

    final double load() {
        return untried.get() / size();
    }
}
