package liege.editor;

import static liege.editor.Wording.say;

import java.awt.Window;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;

/** Keeps slow work off the event thread. */
final class Background {
    /** Work that is over sooner than this shows no window. */
    private static final int PATIENCE_MILLIS = 500;

    private Background() {}

    /** A thread that does not keep the program alive. */
    static ScheduledExecutorService thread(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> daemon(name, work));
    }

    static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Does the work under a progress window with a Cancel button, then hands on its result or says why it failed. */
    static <T> void run(Window owner, String title, Callable<T> work, Consumer<T> then) {
        start(owner, title, work, then, new CompletableFuture<>());
    }

    /** As {@link #run}, and Cancel also interrupts the work, so that a file that it is writing is given up. */
    static <T> void stoppable(Window owner, String title, Callable<T> work, Consumer<T> then) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread worker = start(owner, title, work, then, result);
        result.whenComplete((value, failure) -> {
            if (result.isCancelled()) {
                daemon("liege-stop", () -> stop(worker)).start();
            }
        });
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

    private static <T> Thread start(
            Window owner, String title, Callable<T> work, Consumer<T> then, CompletableFuture<T> result) {
        JDialog progress = progress(owner, title, () -> result.cancel(false));
        Timer patience = new Timer(PATIENCE_MILLIS, event -> progress.setVisible(!result.isDone()));
        patience.setRepeats(false);
        patience.start();
        result.whenCompleteAsync(
                (value, failure) -> {
                    patience.stop();
                    progress.dispose();
                    if (failure == null) {
                        then.accept(value);
                    } else if (!result.isCancelled()) {
                        Questions.failure(owner, title, failure);
                    }
                },
                SwingUtilities::invokeLater);
        Thread worker = daemon("liege-task", () -> {
            try {
                result.complete(work.call());
            } catch (Exception | OutOfMemoryError | StackOverflowError e) {
                result.completeExceptionally(e);
            }
        });
        worker.start();
        return worker;
    }

    private static JDialog progress(Window owner, String title, Runnable cancel) {
        JProgressBar bar = new JProgressBar();
        bar.setIndeterminate(true);
        bar.getAccessibleContext().setAccessibleName(title);
        JButton stop = new JButton(say("Cancel"));
        stop.addActionListener(event -> cancel.run());
        JDialog dialog = new JDialog(owner, title);
        dialog.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        dialog.setAutoRequestFocus(false);
        dialog.setLayout(new MigLayout("insets 16", "[260!][]"));
        dialog.add(bar, "growx");
        dialog.add(stop);
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        return dialog;
    }
}
