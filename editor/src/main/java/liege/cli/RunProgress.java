package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import liege.lab.study.Progress;

/**
 * Watches over a long run. It draws a bar for a person at a terminal; and at Ctrl+C, or a scheduler's signal, it stops the
 * games and keeps the program alive until it is closed, so that the results so far can be written.
 */
final class RunProgress implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final int EVERY_MILLIS = 250;
    private static final int GRACE_SECONDS = 60;

    final Progress progress = new Progress();

    private final PrintWriter err;
    private final long started = System.nanoTime();
    private final CountDownLatch played = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop, "liege-stop");
    private int drawn;

    RunProgress(PrintWriter err) {
        this.err = err;
        Runtime.getRuntime().addShutdownHook(hook);
        if (isAtTerminal()) {
            Thread bar = new Thread(this::drawUntilPlayed, "liege-progress");
            bar.setDaemon(true);
            bar.start();
        }
    }

    /** Java can tell only whether standard output is a terminal, and that is the stream that people redirect. */
    private static boolean isAtTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return System.console() != null;
        }
    }

    static String bar(long done, long total, double seconds) {
        int filled = (int) (WIDTH * done / total);
        long left = done == 0 ? 0 : (long) Math.ceil(seconds * (total - done) / done);
        String time =
                left < 100 ? left + " s" : left < 6_000 ? (left + 30) / 60 + " min" : (left + 1_800) / 3_600 + " h";
        return String.format(
                Locale.ROOT,
                "[%s%s] %,d of %,d games%s",
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                done,
                total,
                left == 0 ? "" : ", about " + time + " left");
    }

    private void drawUntilPlayed() {
        try {
            while (!played.await(EVERY_MILLIS, TimeUnit.MILLISECONDS)) {
                draw();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void draw() {
        if (played.getCount() > 0 && progress.total() > 0) {
            String line = bar(progress.done(), progress.total(), (System.nanoTime() - started) / 1e9);
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            err.flush();
            drawn = Math.max(drawn, line.length());
        }
    }

    /** Takes the bar away, and says so if the run was stopped. Call it before printing results. */
    synchronized void finish() {
        if (played.getCount() > 0) {
            played.countDown();
            // Two more for the "^C" that a terminal echoes.
            err.print(drawn == 0 ? "" : "\r" + " ".repeat(drawn + 2) + "\r");
            if (progress.isStopped() && progress.done() < progress.total()) {
                err.println("liege: stopped after " + progress.done() + " of " + progress.total() + " games");
            }
            err.flush();
        }
    }

    private void stop() {
        progress.stop();
        try {
            if (!closed.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                err.println("liege: stopped before the results could be written");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        finish();
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and the program ends as soon as it returns.
        }
    }
}
