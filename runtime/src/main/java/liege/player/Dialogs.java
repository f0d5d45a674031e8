package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Window;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Questions, complaints and waits. */
final class Dialogs {
    private static final Words WORDS = Words.of(Dialogs.class);
    private static final String TITLE = "Liege";
    private static final int PATIENCE_MILLIS = 400;

    private Dialogs() {}

    static boolean confirm(@Nullable Component near, String question, String yes) {
        return choose(near, question, yes, WORDS.say("Cancel")) == 0;
    }

    /** The position of the answer that was chosen, or -1. */
    static int choose(@Nullable Component near, String question, String... answers) {
        return JOptionPane.showOptionDialog(
                near,
                wrapped(question),
                TITLE,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    static void complain(@Nullable Component near, String message) {
        JOptionPane.showMessageDialog(near, wrapped(message), TITLE, JOptionPane.WARNING_MESSAGE);
    }

    static void tell(@Nullable Component near, String message) {
        JOptionPane.showMessageDialog(near, wrapped(message), TITLE, JOptionPane.INFORMATION_MESSAGE);
    }

    /** Why something failed, in words. Java's own message for a missing or closed file is only its name. */
    static String cause(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return WORDS.say("There is no such file or folder.");
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return WORDS.say("Another file is in the way: {0}", taken.getFile());
        }
        if (failure instanceof AccessDeniedException) {
            return WORDS.say("Permission was denied.");
        }
        return Names.sentence(Objects.toString(failure.getMessage(), failure.toString()));
    }

    /** Does something away from the event thread. If it takes a while, a dialog says so and offers to give up. */
    static <T> void await(
            @Nullable Window near, String doing, Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        // No second click may start the same work while the first is under way.
        if (near != null) {
            near.setEnabled(false);
        }
        JDialog waiting = new JDialog(near, TITLE, Dialog.ModalityType.DOCUMENT_MODAL);
        Timer patience = new Timer(PATIENCE_MILLIS, event -> waiting.setVisible(true));
        FutureTask<T> task = new FutureTask<>(work) {
            @Override
            protected void done() {
                SwingUtilities.invokeLater(() -> {
                    patience.stop();
                    waiting.dispose();
                    if (near != null) {
                        near.setEnabled(true);
                    }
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
        JProgressBar progress = new JProgressBar();
        progress.setIndeterminate(true);
        waiting.setLayout(new MigLayout("insets 18, wrap, gap 10", "[260, fill]"));
        waiting.add(new JLabel(doing));
        waiting.add(progress);
        waiting.add(Kit.button("give-up", WORDS.say("Cancel"), () -> task.cancel(true)), "right, grow 0");
        waiting.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        waiting.pack();
        waiting.setLocationRelativeTo(near);
        patience.setRepeats(false);
        patience.start();
        new Thread(task, "loading").start();
    }

    private static String wrapped(String text) {
        JLabel measure = new JLabel();
        return text.lines()
                .flatMap(line ->
                        LogList.wrap(line, measure.getFontMetrics(measure.getFont()), UIScale.scale(520)).stream())
                .collect(Collectors.joining("\n"));
    }
}
