package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import liege.editor.refactor.Mentions;
import liege.engine.Decision;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.engine.WaitingRules;
import liege.lab.Bot;
import liege.lab.BotStrength;
import liege.load.Loaded;
import liege.model.Module;
import liege.seat.DisplayNames;
import liege.table.TablePicture;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The game behind a {@link TestGameWindow}. One worker thread does all of this. */
final class TestGame {
    /**
     * What the window shows.
     *
     * @param sources the text of each file that a waiting line is in
     */
    record Scene(
            Module module,
            DisplayNames names,
            View view,
            List<ViewWording.Choice> actions,
            List<String> variables,
            BufferedImage table,
            List<WaitingRules> waiting,
            Map<String, String> sources,
            int length) {}

    /** As many as an example can name. */
    private static final int SEEDS = 1_000_000;

    private final Bot bot = Bot.search(new Random(), BotStrength.NORMAL);
    private int seed;
    private @Nullable Game game;

    /** Starts anew, with new dice. */
    String restart(ModuleFiles files, @Nullable String scenario) throws Refusal {
        int fresh = new Random().nextInt(SEEDS);
        game = start(files, scenario, fresh);
        seed = fresh;
        return "";
    }

    /** Plays the same decisions with the same dice under edited rules, as far as they are still legal. */
    String replay(ModuleFiles files, @Nullable String scenario) throws Refusal {
        Game before = game;
        List<Decision> decisions = before == null ? List.of() : before.decisions();
        Game again = start(files, scenario, seed);
        game = again;
        for (Decision decision : decisions) {
            try {
                again.apply(decision.seat(), decision.action());
            } catch (Refusal refusal) {
                return say("Stopped before \"{0}\": {1}", words(before, again.length(), decision), refusal.reason());
            }
        }
        return say("The same decisions have been played under your edits.");
    }

    /** A decision as it read in the game that is being given up, which is taken back to that moment. */
    private static String words(@Nullable Game old, int moment, Decision decision) throws Refusal {
        Objects.requireNonNull(old).rewind(moment);
        return new ViewWording(old.module(), old.view(decision.seat()), new DisplayNames(old.module()))
                .actions().stream()
                        .filter(choice -> choice.action().text().equals(decision.action()))
                        .map(ViewWording.Choice::words)
                        .findFirst()
                        .orElse(decision.action());
    }

    private static Game start(ModuleFiles files, @Nullable String scenario, int seed) throws Refusal {
        Loaded loaded = Loaded.from(files);
        Game started = loaded.rules()
                .orElseThrow(() -> new Refusal(
                        Mentions.errors(loaded).findFirst().orElseThrow().toString()))
                .start(scenario, Map.of(), Seed.of(seed));
        started.speak(Locale.getDefault().getLanguage());
        return started;
    }

    String act(String seat, String action) throws Refusal {
        game().apply(seat, action);
        return "";
    }

    /** The game so far as a file of examples, for a module that may have been edited since it began. */
    String example(ModuleFiles files, String path) throws Refusal {
        return new KeptExample(game(), seed).text(files, path);
    }

    String back() throws Refusal {
        game().rewind(Math.max(0, game().length() - 1));
        return "";
    }

    /** Lets the bot decide for whoever is to act. */
    String bot(int decisions) throws Refusal {
        for (int i = 0;
                i < decisions
                        && !game().toAct().isEmpty()
                        && !Thread.currentThread().isInterrupted();
                i++) {
            String seat = game().toAct().get(0);
            game().apply(seat, bot.choose(game(), seat));
        }
        return "";
    }

    /**
     * @param seat null for a spectator
     * @param follow whether to turn to a seat that can act, if this one cannot
     */
    Optional<Scene> scene(@Nullable String seat, boolean follow, @Nullable String map) {
        Game now = game;
        if (now == null) {
            return Optional.empty();
        }
        Module module = now.module();
        String known = module.seats().stream().anyMatch(each -> each.id().equals(seat)) ? seat : null;
        boolean turn = follow
                && !now.toAct().isEmpty()
                && (known == null || !now.toAct().contains(known));
        View view = now.view(turn ? now.toAct().get(0) : known);
        List<WaitingRules> waiting = WaitingRules.in(now);
        Map<String, String> sources = new HashMap<>();
        waiting.stream()
                .flatMap(line -> line.calls().stream())
                .forEach(call -> sources.put(
                        call.at().file(),
                        WaitingRules.source(now, call.at().file()).orElse("")));
        String shown = module.maps().stream().anyMatch(each -> each.id().equals(map)) ? map : null;
        DisplayNames names = new DisplayNames(module);
        ViewWording wording = new ViewWording(module, view, names);
        return Optional.of(new Scene(
                module,
                names,
                view,
                wording.actions(),
                wording.variables(),
                TablePicture.of(module, now.files(), view, shown),
                waiting,
                sources,
                now.length()));
    }

    private Game game() throws Refusal {
        if (game == null) {
            throw new Refusal(say("The module cannot be played until its errors are mended."));
        }
        return game;
    }
}
