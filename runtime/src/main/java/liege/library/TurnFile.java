package liege.library;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.check.UsedFiles;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.RecordedDecision;
import liege.engine.Refusal;
import liege.engine.View;
import liege.library.TurnMismatch.Cause;
import liege.model.Seat;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/**
 * A turn sent by file: a whole save, with who sent it and all that has been said. A lost one costs nothing, since the next
 * holds it too.
 *
 * @param from the seats that are played at the sender's copy, bots included
 */
public record TurnFile(Game game, List<String> from, List<TurnComment> comments, List<TurnSeal> seals) {
    private static final String NOTE = "turn.json";

    private static final String SEALS = "seals.json";

    record Envelope(
            List<String> from,
            List<TurnComment> comments,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<TurnSeal> seals) {}

    record Chain(List<TurnSeal> seals) {}

    /** Writes an ordinary save, from which a game by file can go on with its chance still checked. */
    public static void saveCopy(Game game, ByFileStatus post, Path file) throws IOException {
        game.save(file, post.seals().isEmpty() ? Map.of() : Map.of(SEALS, SaveNotes.text(new Chain(post.seals()))));
    }

    /** How a copy stands that begins with an ordinary save. */
    public static ByFileStatus statusOfCopy(Path save) throws IOException {
        return SaveNotes.read(save, SEALS, Chain.class)
                .map(chain -> new ByFileStatus(0, List.of(), List.of(), chain.seals()))
                .orElse(ByFileStatus.NONE);
    }

    /** Writes a turn, and gives how the copy then stands. */
    public static ByFileStatus send(Game game, List<String> from, ByFileStatus post, TurnDice dice, Path file)
            throws IOException {
        List<TurnSeal> seals =
                dice.sealed(game, from, post.within(game.length()).seals());
        List<TurnComment> all = post.within(game.length()).all();
        SaveNotes.save(game, file, NOTE, new Envelope(from, all, seals));
        return new ByFileStatus(game.length(), all, List.of(), seals);
    }

    /** The turn that a save is, if it is one. {@code game} is what that save opened as. */
    public static Optional<TurnFile> in(Path save, Game game) throws IOException {
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        return SaveNotes.read(save, NOTE, Envelope.class)
                .map(envelope -> new TurnFile(
                        game,
                        seats.stream().filter(envelope.from()::contains).toList(),
                        ByFileStatus.within(envelope.comments(), game.length()).stream()
                                .filter(comment -> seats.contains(comment.seat()))
                                .toList(),
                        envelope.seals()));
    }

    /** How a copy stands that begins with this turn. */
    public ByFileStatus first() {
        return new ByFileStatus(game.length(), comments, List.of(), seals);
    }

    /**
     * Makes this turn's new decisions in a copy of the game, whose own rules referee them, once their chance has been checked.
     *
     * @param own the seats that are played at that copy
     * @return how the copy then stands
     */
    public ByFileStatus deliver(Game copy, List<String> own, ByFileStatus post, TurnDice dice)
            throws TurnMismatch, IOException {
        List<RecordedDecision> theirs = game.history();
        List<RecordedDecision> mine = copy.history();
        if (!copy.id().equals(game.id())) {
            throw new TurnMismatch(Cause.OTHER_GAME, 0);
        } else if (!sameText(copy.files(), game.files())) {
            throw new TurnMismatch(Cause.OTHER_VERSION, 0);
        } else if (!setUp(copy).equals(setUp(game))) {
            throw new TurnMismatch(Cause.OTHER_GAME, 0);
        }
        int shared = 0;
        while (shared < Math.min(mine.size(), theirs.size()) && mine.get(shared).equals(theirs.get(shared))) {
            shared++;
        }
        List<TurnComment> news = new ArrayList<>(comments);
        post.all().forEach(news::remove);
        boolean greets = theirs.size() == mine.size()
                && seals.size() > post.seals().size()
                && seals.subList(0, post.seals().size()).equals(post.seals());
        if (shared == theirs.size() && news.isEmpty() && !greets) {
            throw new TurnMismatch(Cause.NOTHING_NEW, shared);
        } else if (shared < theirs.size() && shared < mine.size()) {
            throw new TurnMismatch(Cause.FORK, shared);
        }
        for (RecordedDecision recorded : theirs.subList(shared, theirs.size())) {
            boolean ours = own.contains(recorded.decision().seat());
            // Only a host can vouch that everybody agreed to end.
            if (ours || recorded.decision().action().equals(Decision.END) || !make(copy, recorded)) {
                int reached = copy.length();
                copy.rewind(shared);
                throw new TurnMismatch(ours ? Cause.OWN_SEAT : Cause.ILLEGAL, reached);
            }
        }
        boolean leads = greets || shared < theirs.size();
        try {
            if (leads && !copy.repeats()) {
                dice.check(this, own, post.seals(), shared);
            }
        } catch (TurnMismatch | IOException failure) {
            copy.rewind(shared);
            throw failure;
        }
        return new ByFileStatus(
                Math.max(post.settled(), theirs.size()),
                Stream.concat(post.comments().stream(), news.stream())
                        .sorted(Comparator.comparingInt(TurnComment::after))
                        .toList(),
                post.drafts(),
                leads ? seals : post.seals());
    }

    private static List<Object> setUp(Game game) {
        View view = game.view(null);
        return List.of(view.scenario(), view.options());
    }

    /** Makes a recorded decision, and tells whether the rules allowed it. */
    public static boolean make(Game game, RecordedDecision recorded) {
        try {
            game.replay(recorded);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    /** Whether two modules have the same YAML and rules, however their lines end. */
    public static boolean sameText(ModuleFiles one, ModuleFiles other) throws IOException {
        return text(one).equals(text(other));
    }

    private static Map<String, List<String>> text(ModuleFiles files) throws IOException {
        Map<String, List<String>> texts = new TreeMap<>();
        for (String path : UsedFiles.of(files).paths()) {
            if (path.matches("(?i).*\\.(ya?ml|rules)")) {
                texts.put(path, TextFile.decode(files.read(path)).text().lines().toList());
            }
        }
        return texts;
    }
}
