package fogline.engine.heap;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.step.Holder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs that share a heap of 10 MiB, whose use is set by hand. */
class HeapWatchTest {
    private static final int MIB = 1 << 20;

    private long used;

    private final HeapWatch watch = new HeapWatch(new HeapWatch.Gauge() {
        @Override
        public long limit() {
            return 10L * MIB;
        }

        @Override
        public long used() {
            return used;
        }
    });

    private final Guest small = new Guest("few", 1);

    record Bytes(ByteBuffer held) implements Holder {
        Bytes(int mebibytes) {
            this(ByteBuffer.allocate(mebibytes * MIB));
        }
    }

    private final class Guest {
        final List<String> steps = new ArrayList<>();
        final List<Throwable> causes = new ArrayList<>();
        final Tenant tenant = watch.admit((step, cause) -> {
            if (causes.isEmpty()) {
                steps.add(step);
                causes.add(cause);
            }
        });

        Guest(String step, int mebibytes) {
            tenant.add(step, new Bytes(mebibytes));
        }

        String failure() {
            return steps.get(0) + ": " + requireNonNull(causes.get(0).getMessage());
        }
    }

    @Test
    void aFullHeapEndsTheRunThatHoldsMostWhicheverNotices() {
        Guest large = new Guest("many", 6);
        large.tenant.add("some", new Bytes(2));
        collectLeaving(0.95);
        small.tenant.beforeWork();

        assertThat(large.failure())
                .startsWith("many: out of memory. It holds about 6 MiB")
                .contains("limit is 10 MiB", "-Xmx32m");
        assertThat(small.causes).isEmpty();
    }

    @Test
    void largeStateThatFitsIsLeftAlone() {
        Guest large = new Guest("many", 7);
        collectLeaving(0.85);
        large.tenant.beforeWork();

        assertThat(large.causes).isEmpty();
    }

    @Test
    void aHeapThatIsFullOfOtherThingsEndsNoRun() {
        collectLeaving(0.95);
        small.tenant.beforeWork();

        assertThat(small.causes).isEmpty();
    }

    @Test
    void stateThatFillsTheHeapWhileItIsLoadedEndsItsRun() {
        collectLeaving(0.95);
        small.tenant.beforeLoading("few");

        assertThat(small.failure()).startsWith("few: out of memory. It needs more than is left");
    }

    @Test
    void aRunThatIsStruckByAnothersFaultMayStartAgain() {
        Guest large = new Guest("many", 6);
        collectLeaving(0.8);
        small.tenant.ranOut("few", new OutOfMemoryError());

        assertThat(large.failure()).startsWith("many: ");
        assertThat(((OutOfHeap) large.causes.get(0)).isOfBystander()).isFalse();
        assertThat(((OutOfHeap) small.causes.get(0)).isOfBystander()).isTrue();
    }

    private void collectLeaving(double share) {
        used = (long) (share * 10 * MIB);
        System.gc();
    }
}
