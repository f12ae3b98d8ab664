package fogline.engine.schedule;

import fogline.api.data.Values;
import java.util.concurrent.TimeUnit;

/** A clock that anyone may set, and a way to wait that does not depend on it. */
interface Timepiece {
    Timepiece SYSTEM = new Timepiece() {
        @Override
        public long now() {
            return Values.now();
        }

        @Override
        public void sleep(long nanos) throws InterruptedException {
            TimeUnit.NANOSECONDS.sleep(nanos);
        }
    };

    long now();

    void sleep(long nanos) throws InterruptedException;
}
