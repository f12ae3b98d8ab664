package fogline.engine.worker;

import fogline.api.io.Reporter;
import fogline.api.step.Plan;
import fogline.engine.usage.Capacity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All pools of the process, which share one machine and so are sized together. Any thread may call it. */
public final class Pools {
    private static final Pools SHARED = new Pools();

    /** A listener's place on the list. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    final FirstAttemptLimit debuts = new FirstAttemptLimit(Workers.LIMIT);
    private final Map<Pool, Account> accounts = new LinkedHashMap<>();
    private final List<PoolListener> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Capacity capacity;
    private boolean isGoverned;

    Pools() {}

    public static Pools shared() {
        return SHARED;
    }

    public Pool open(PoolName name, Staffing staffing, Plan.Pooled plan, Reporter reporter) {
        Pool pool = new Pool(name, plan, staffing.workers().orElse(1), reporter, debuts.of(staffing), this::closed);
        synchronized (this) {
            accounts.put(pool, new Account(pool, staffing, reporter));
            if (!isGoverned) {
                Daemons.named("pool sizing").newThread(new Governor(this)).start();
                isGoverned = true;
            }
        }
        return pool;
    }

    /** Changes what is asked of a step's pool, from its next sample on. False if it has none that is open. */
    public synchronized boolean restaff(PoolName name, Staffing staffing) {
        List<Account> named = accounts.values().stream()
                .filter(account -> account.pool.name.equals(name))
                .toList();
        named.forEach(account -> account.staffing = staffing);
        return !named.isEmpty();
    }

    /** One for each open pool that has been sampled. */
    public synchronized List<PoolReport> reports() {
        return accounts.values().stream()
                .flatMap(account -> Stream.ofNullable(account.report))
                .toList();
    }

    /** Empty before the first sample. */
    public Optional<Capacity> capacity() {
        return Optional.ofNullable(capacity);
    }

    /** Whether the heap, the container or the machine is about to run out. It is watched while any pool is open. */
    public boolean isMemoryTight() {
        Capacity latest = capacity;
        return latest != null && latest.isTight();
    }

    public Subscription listen(PoolListener listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Runs an action whenever {@link #isMemoryTight} changes. */
    public Subscription onMemoryChange(Runnable action) {
        return listen(new PoolListener() {
            @Override
            public void memoryChanged(Capacity now) {
                action.run();
            }
        });
    }

    /** If there are none, the caller must end; the next pool starts another. */
    synchronized List<Account> accountsOrRetire() {
        isGoverned = !accounts.isEmpty();
        if (!isGoverned) {
            capacity = null;
        }
        return List.copyOf(accounts.values());
    }

    synchronized void dismiss(List<Account> failed) {
        accounts.values().removeAll(failed);
    }

    void measured(Capacity now) {
        boolean wasTight = isMemoryTight();
        capacity = now;
        if (now.isTight() != wasTight) {
            listeners.forEach(listener -> listener.memoryChanged(now));
        }
    }

    void decided(PoolReport report) {
        listeners.forEach(listener -> listener.decided(report));
    }

    private synchronized void closed(Pool pool) {
        accounts.remove(pool);
    }
}
