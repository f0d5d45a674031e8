package liege.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads of hosts and clients. */
public final class Threads {
    private Threads() {}

    /** One that does not keep the program alive, and drops whatever comes or is still to come when it is shut down. */
    public static ScheduledThreadPoolExecutor single(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(
                1,
                task -> {
                    Thread thread = new Thread(task, name);
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        executor.setKeepAliveTime(1, TimeUnit.MINUTES);
        executor.allowCoreThreadTimeOut(true);
        return executor;
    }

    /** Lets several clients take turns at some threads, so that none has to wait for all that another has asked. */
    static final class Turns {
        private final Executor threads;
        private final int atOnce;
        private final Map<@Nullable String, Tasks> clients = new HashMap<>();

        private static final class Tasks {
            final Deque<Runnable> waiting = new ArrayDeque<>();
            int started;
        }

        /** @param atOnce how many of a client's tasks may be with the threads; with 1, they run in order */
        Turns(Executor threads, int atOnce) {
            this.threads = threads;
            this.atOnce = atOnce;
        }

        synchronized void run(@Nullable String whose, Runnable task) {
            Tasks tasks = clients.computeIfAbsent(whose, any -> new Tasks());
            tasks.waiting.addLast(task);
            if (tasks.started < atOnce) {
                tasks.started++;
                next(whose, tasks);
            }
        }

        private synchronized void next(@Nullable String whose, Tasks tasks) {
            Runnable task = tasks.waiting.pollFirst();
            if (task != null) {
                threads.execute(() -> {
                    try {
                        task.run();
                    } finally {
                        next(whose, tasks);
                    }
                });
            } else if (--tasks.started == 0) {
                clients.remove(whose);
            }
        }
    }
}
