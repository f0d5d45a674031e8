package liege.lab.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Shares numbered jobs among threads. Each thread adds up its own results, so they share little but a counter. */
public final class Workers {
    private Workers() {}

    /** Does the jobs from 0, until all are done or it is stopped, and gives each thread's sum. */
    public static <T> List<T> run(int jobs, int threads, Progress progress, Supplier<T> empty, ObjIntConsumer<T> job)
            throws InterruptedException {
        AtomicLong next = new AtomicLong();
        Callable<T> worker = () -> {
            T sum = empty.get();
            try {
                for (long own = next.getAndIncrement();
                        own < jobs && !progress.isStopped();
                        own = next.getAndIncrement()) {
                    job.accept(sum, (int) own);
                }
            } catch (RuntimeException | Error crash) {
                progress.stop();
                throw crash;
            }
            return sum;
        };
        int size = Math.max(1, Math.min(threads, jobs));
        ExecutorService pool = Executors.newFixedThreadPool(size, work -> {
            Thread thread = new Thread(work, "liege-lab");
            thread.setDaemon(true);
            return thread;
        });
        try {
            List<T> sums = new ArrayList<>();
            for (Future<T> done : pool.invokeAll(Collections.nCopies(size, worker))) {
                sums.add(done.get());
            }
            return sums;
        } catch (InterruptedException e) {
            progress.stop();
            throw e;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("a simulated game crashed", e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}
