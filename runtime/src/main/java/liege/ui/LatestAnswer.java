package liege.ui;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Works out one answer at a time off the event thread. When the question changes meanwhile, only the last is answered. */
public final class LatestAnswer<T> {
    private final Consumer<T> then;
    private final Consumer<String> otherwise;
    private @Nullable Callable<T> waiting;
    private boolean working;

    /** Both are called on the event thread, the second with the reason for a failure. */
    public LatestAnswer(Consumer<T> then, Consumer<String> otherwise) {
        this.then = then;
        this.otherwise = otherwise;
    }

    public void ask(Callable<T> question) {
        waiting = question;
        if (!working) {
            start(question);
        }
    }

    private void start(Callable<T> question) {
        waiting = null;
        working = true;
        BackgroundWork.daemon("liege-answer", () -> {
                    Runnable delivery = work(question);
                    SwingUtilities.invokeLater(() -> finish(delivery));
                })
                .start();
    }

    private Runnable work(Callable<T> question) {
        try {
            T answer = question.call();
            return () -> then.accept(answer);
        } catch (Exception | OutOfMemoryError e) {
            return () -> otherwise.accept(e instanceof IOException ? Objects.toString(e.getMessage()) : e.toString());
        }
    }

    private void finish(Runnable delivery) {
        working = false;
        if (waiting == null) {
            delivery.run();
        } else {
            start(waiting);
        }
    }
}
