package fogline.engine.errand;

import fogline.engine.worker.Pool;

/** The pool of the node that has the backlog. */
final class LocalNodePool extends NodePool {
    private final Pool pool;

    LocalNodePool(Pool pool) {
        this.pool = pool;
    }

    /** A pool that others have crowded out still needs a record, or it would never ask for room. */
    @Override
    double size() {
        return Math.max(1, pool.size());
    }

    @Override
    int running() {
        return pool.running();
    }

    @Override
    void take(Portion portion) {
        pool.submit(portion);
    }

    @Override
    void send() {}

    @Override
    void close() {
        pool.close();
    }
}
