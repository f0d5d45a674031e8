package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.design.DesignCheck;
import liege.design.UnseenInPlay;
import liege.load.Loaded;
import liege.model.Problem;
import liege.model.Source;
import liege.table.LookCheck;
import liege.ui.BackgroundWork;
import liege.yaml.ModuleFiles;

/** Reads and checks a document behind each change: first its data, which the pages wait for, then its rules and its design, and last how it looks and what a short random play never sees. */
public final class DocumentChecker {
    /** Long enough for the next key or the next square of a stroke to make a reading needless. */
    private static final int PAUSE_MILLIS = 60;

    private static final int RULES_PAUSE_MILLIS = 250;

    private static final int LOOKS_PAUSE_MILLIS = 1000;
    private static final int PLAY_PAUSE_MILLIS = 3000;

    /** The window paints before the rules are first compiled. */
    private static final int FIRST_PAINT_MILLIS = 400;

    private final Document document;
    private final ScheduledExecutorService worker = BackgroundWork.thread("liege-check");

    /** Pictures take long to decode, and the pages must not wait for them. */
    private final ScheduledExecutorService viewer = BackgroundWork.thread("liege-looks");

    private final LookCheck looks = new LookCheck();
    private volatile List<Problem> ofLooks = List.of();
    private volatile List<Problem> ofPlay = List.of();
    private volatile long wanted = -1;

    public DocumentChecker(Document document) {
        this.document = document;
    }

    public void start() {
        long revision = document.revision();
        ModuleFiles files = document.draft().files();
        wanted = revision;
        later(worker, revision, FIRST_PAINT_MILLIS + effort(), () -> checkRules(revision, files));
        document.onChange(this::follow);
    }

    public void stop() {
        wanted = Long.MAX_VALUE;
        worker.shutdownNow();
        viewer.shutdownNow();
    }

    private void follow() {
        long revision = document.revision();
        if (revision <= wanted) {
            return;
        }
        wanted = revision;
        ModuleFiles files = document.draft().files();
        List<Problem> played = ofPlay;
        // These stay listed until the games are played again, but their lines may have moved from under their buttons.
        ofPlay = played.stream().map(problem -> problem.mendedBy(List.of())).toList();
        List<Problem> ofRules = document.problems().stream()
                .filter(problem -> !played.contains(problem))
                .filter(problem -> problem.source().file().endsWith(".rules")
                        || !problem.repairs().isEmpty())
                .toList();
        later(worker, revision, PAUSE_MILLIS + effort(), () -> {
            Reading reading = ModuleReader.read(files);
            // The rules' problems stay listed until they are checked again, so that the list does not flicker.
            List<Problem> problems = Stream.concat(reading.problems().stream(), ofRules.stream())
                    .distinct()
                    .toList();
            SwingUtilities.invokeLater(() -> document.accept(revision, reading.module(), withLater(problems), false));
            later(worker, revision, RULES_PAUSE_MILLIS, () -> checkRules(revision, files));
        });
    }

    /** A large module takes long to read, so its reading waits for a longer pause and leaves the processor to the canvas. */
    private int effort() {
        return document.module().maps().stream()
                        .mapToInt(map -> map.spaces().size())
                        .sum()
                / 20;
    }

    private void checkRules(long revision, ModuleFiles files) {
        Loaded loaded = Loaded.from(files);
        List<Problem> flaws = DesignCheck.of(loaded, () -> revision == wanted);
        List<Problem> all =
                Stream.concat(loaded.problems().stream(), flaws.stream()).toList();
        Runnable tell = () -> document.accept(revision, loaded.module(), withLater(all), true);
        // What a flawed design never comes to would only repeat its flaws.
        if (flaws.isEmpty() && loaded.rules().isPresent()) {
            later(viewer, revision, (ofPlay.isEmpty() ? PLAY_PAUSE_MILLIS : 0) + effort(), () -> {
                List<Problem> unseen = UnseenInPlay.of(loaded, () -> revision == wanted);
                SwingUtilities.invokeLater(() -> {
                    if (revision == wanted && !unseen.equals(ofPlay)) {
                        ofPlay = unseen;
                        tell.run();
                    }
                });
            });
        } else {
            ofPlay = List.of();
        }
        SwingUtilities.invokeLater(tell);
        later(viewer, revision, LOOKS_PAUSE_MILLIS + effort(), () -> {
            List<Problem> found = looks.problems(loaded.module(), files);
            if (!found.equals(ofLooks)) {
                ofLooks = found;
                SwingUtilities.invokeLater(tell);
            }
        });
    }

    private List<Problem> withLater(List<Problem> problems) {
        return Stream.of(problems, ofLooks, ofPlay).flatMap(List::stream).toList();
    }

    private void later(ScheduledExecutorService thread, long revision, int millis, Runnable check) {
        thread.schedule(
                () -> {
                    try {
                        if (revision == wanted) {
                            check.run();
                        }
                    } catch (RuntimeException | StackOverflowError e) {
                        Problem failure =
                                Problem.error(Source.of(ModuleFiles.MANIFEST), say("The check itself failed: {0}", e));
                        SwingUtilities.invokeLater(
                                () -> document.accept(revision, document.module(), List.of(failure), true));
                    }
                },
                millis,
                TimeUnit.MILLISECONDS);
    }
}
