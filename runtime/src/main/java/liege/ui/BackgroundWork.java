package liege.ui;

import java.awt.Dialog;
import java.awt.Window;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import liege.text.Words;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Keeps slow work off the event thread. */
public final class BackgroundWork {
    private static final Words WORDS = Words.of(BackgroundWork.class);

    /** Work that is over sooner than this shows no window. */
    private static final int PATIENCE_MILLIS = 500;

    private BackgroundWork() {}

    /** A thread that does not keep the program alive. */
    public static ScheduledExecutorService thread(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> daemon(name, work));
    }

    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Does the work under a progress window with a Cancel button, then hands on its result or says why it failed. */
    public static <T> void run(Window owner, String title, Callable<T> work, Consumer<T> then) {
        beside(owner, title, work, then, worker -> {});
    }

    /** As {@link #run}, and Cancel also interrupts the work, so that a file that it is writing is given up. */
    public static <T> void stoppable(Window owner, String title, Callable<T> work, Consumer<T> then) {
        beside(
                owner,
                title,
                work,
                then,
                worker -> daemon("liege-stop", () -> stop(worker)).start());
    }

    /** Does work that a window must wait for, and that keeps the program alive. Cancel interrupts it. */
    public static <T> void await(
            @Nullable Window near, String doing, Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        // No second click may start the same work while the first is under way.
        Consumer<Boolean> enable = near == null ? enabled -> {} : near::setEnabled;
        enable.accept(false);
        JDialog waiting = new JDialog(near, "Liege", Dialog.ModalityType.DOCUMENT_MODAL);
        FutureTask<T> task = watched(waiting, work, () -> enable.accept(true), done, failed);
        waiting.setLayout(new MigLayout("insets 18, wrap, gap 10", "[260, fill]"));
        waiting.add(new JLabel(doing));
        waiting.add(bar(doing));
        waiting.add(Widgets.button("give-up", WORDS.say("Cancel"), () -> task.cancel(true)), "right, grow 0");
        waiting.pack();
        waiting.setLocationRelativeTo(near);
        new Thread(task, "loading").start();
    }

    private static <T> void beside(
            Window owner, String title, Callable<T> work, Consumer<T> then, Consumer<Thread> cancelled) {
        JDialog progress = new JDialog(owner, title);
        FutureTask<T> task = watched(progress, work, () -> {}, then, failure -> Dialogs.failure(owner, title, failure));
        Thread worker = daemon("liege-task", task);
        progress.setAutoRequestFocus(false);
        progress.setLayout(new MigLayout("insets 16", "[260!][]"));
        progress.add(bar(title), "growx");
        progress.add(Widgets.button("give-up", WORDS.say("Cancel"), () -> {
            if (task.cancel(false)) {
                cancelled.accept(worker);
            }
        }));
        progress.pack();
        progress.setLocationRelativeTo(owner);
        worker.start();
    }

    /** A task whose dialog shows if it takes a while. Its end is told on the event thread, first to {@code over}. */
    private static <T> FutureTask<T> watched(
            JDialog dialog, Callable<T> work, Runnable over, Consumer<T> done, Consumer<Throwable> failed) {
        Timer patience = new Timer(PATIENCE_MILLIS, null);
        FutureTask<T> task = new FutureTask<>(work) {
            @Override
            protected void done() {
                SwingUtilities.invokeLater(() -> {
                    patience.stop();
                    dialog.dispose();
                    over.run();
                    try {
                        if (!isCancelled()) {
                            done.accept(get());
                        }
                    } catch (ExecutionException | InterruptedException e) {
                        failed.accept(Objects.requireNonNullElse(e.getCause(), e));
                    }
                });
            }
        };
        dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        patience.addActionListener(event -> dialog.setVisible(!task.isDone()));
        patience.setRepeats(false);
        patience.start();
        return task;
    }

    private static JProgressBar bar(String doing) {
        JProgressBar bar = new JProgressBar();
        bar.setIndeterminate(true);
        bar.getAccessibleContext().setAccessibleName(doing);
        return bar;
    }

    /** Once may not do, since Java clears an interrupt that comes while it reads a font. */
    private static void stop(Thread worker) {
        try {
            while (worker.isAlive()) {
                worker.interrupt();
                worker.join(PATIENCE_MILLIS / 5);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
