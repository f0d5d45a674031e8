package liege.lab.study;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** How far some long work has got, and the way to stop it. Any thread may use it. */
public final class Progress {
    private final AtomicLong total = new AtomicLong();
    private final LongAdder done = new LongAdder();
    private volatile boolean stopped;

    /** Games that are under way are given up, and those that are finished count. */
    public void stop() {
        stopped = true;
    }

    public boolean isStopped() {
        return stopped;
    }

    public long done() {
        return done.sum();
    }

    /** 0 until the work is known. */
    public long total() {
        return total.get();
    }

    void expect(long more) {
        total.addAndGet(more);
    }

    void advance() {
        done.increment();
    }
}
