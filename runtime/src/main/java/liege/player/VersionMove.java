package liege.player;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.engine.Migration;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.library.InstalledModule;
import liege.library.InstalledModules;
import liege.load.UserFolders;
import liege.model.Seat;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;

/** Moves a window's game to another version of its module, as a second game beside the first. */
record VersionMove(GameWindow window, LocalGameSource venue) {
    private static final Words WORDS = Words.of(VersionMove.class);
    private static final int MOST_VERSIONS = 3;
    private static final int MOST_DIFFERENCES = 5;

    private record Moved(Migration migration, GameWindow.Ready ready, int length, int of) {}

    void ask() {
        InstalledModules modules = InstalledModules.in(UserFolders.usual());
        String id = venue.module().id();
        String version = venue.module().version();
        BackgroundWork.await(
                window,
                WORDS.say("Looking in the library…"),
                () -> modules.list().stream()
                        .filter(each ->
                                each.id().equals(id) && InstalledModule.VERSIONS.compare(each.version(), version) > 0)
                        .limit(MOST_VERSIONS)
                        .toList(),
                newer -> choose(newer)
                        .ifPresent(module -> venue.match()
                                .perform(
                                        game -> game.at(game.length()),
                                        copy -> BackgroundWork.await(
                                                window,
                                                WORDS.say("Replaying the game…"),
                                                () -> replay(copy, modules, module),
                                                this::offer,
                                                this::complain),
                                        this::complain)),
                this::complain);
    }

    private Optional<Path> choose(List<InstalledModule> newer) {
        int answer = Dialogs.chooseAmong(
                window,
                WORDS.say(
                        "This game is played with version {0}. It can be replayed under another, as a second game; this one is kept as it is.",
                        venue.module().version()),
                Stream.concat(
                                newer.stream().map(each -> WORDS.say("Version {0}", each.version())),
                                Stream.of(WORDS.say("Choose a module…"), WORDS.say("Cancel")))
                        .toArray(String[]::new));
        return answer == newer.size()
                ? ModuleInstaller.choose(window)
                : answer < 0 || answer > newer.size()
                        ? Optional.empty()
                        : Optional.of(newer.get(answer).file());
    }

    private static Moved replay(Game copy, InstalledModules modules, Path module) throws IOException, Refusal {
        Rules rules = modules.examine(module).rules().orElseThrow();
        Migration migration = Migration.of(copy, rules);
        return new Moved(
                migration,
                new GameWindow.Ready(migration.game()),
                migration.game().length(),
                copy.length());
    }

    private void offer(Moved moved) {
        Migration.Step misfit = moved.migration().misfit();
        Migration.Step drift = moved.migration().drift();
        String version = moved.ready().game().module().version();
        String report = misfit == null
                ? WORDS.say("Every decision fits version {0}.", version)
                : WORDS.say(
                                "Decision {0} of {1} no longer fits in version {2}: {3}.",
                                misfit.number(), moved.of(), version, describe(misfit))
                        + reason(misfit);
        if (drift != null) {
            report += "\n" + WORDS.say("Decision {0} turns out otherwise: {1}.", drift.number(), describe(drift))
                    + reason(drift);
        }
        List<String> differences = moved.migration().differences();
        if (!differences.isEmpty()) {
            report += "\n" + WORDS.say("The game does not stand as it did. Differences: {0}.", differences.size());
            if (venue.seating().absent().isEmpty()) {
                report += differences.stream()
                        .limit(MOST_DIFFERENCES)
                        .map(each -> "\n" + Words.sentence(each) + ".")
                        .collect(Collectors.joining());
            }
        }
        String yes = misfit == null ? WORDS.say("Move the game") : WORDS.say("Go on from just before it");
        if (Dialogs.confirm(window, report, yes)) {
            venue.leave(() -> {
                LocalGameSource next = new LocalGameSource(
                        moved.ready(),
                        venue.seating().within(moved.ready().game().module()),
                        venue.keeping().apart(venue.match().post().within(moved.length())));
                new GameWindow(next).begin();
                next.match().keepNow();
                window.dispose();
            });
        }
    }

    private String describe(Migration.Step step) {
        return MismatchText.describe(window.kit().names(), tellable(), step.decision());
    }

    /** A reason may name hidden pieces, which is for nobody to read who plays against people elsewhere. */
    private String reason(Migration.Step step) {
        return venue.seating().absent().isEmpty() ? "\n" + Words.sentence(step.reason()) + "." : "";
    }

    private List<String> tellable() {
        return venue.seating().absent().isEmpty()
                ? venue.module().seats().stream().map(Seat::id).toList()
                : venue.seating().people();
    }

    private void complain(Throwable failure) {
        Dialogs.complain(window, WORDS.say("The game was not moved.") + "\n" + Dialogs.cause(failure));
    }
}
