package liege.player;

import java.awt.Point;
import java.awt.Window;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.host.Invitation;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.model.Seat;
import liege.player.match.Match;
import liege.player.match.SaveLocation;
import liege.ui.Theme;
import org.jspecify.annotations.Nullable;

/** Opens the player. Each way in may be called from any thread, and returns before its window shows. */
public final class Player {
    private Player() {}

    /** Asks for scenario, options and seats, then plays. A module with errors gets a list of them instead. */
    public static void open(Loaded loaded) {
        later(() -> NewGameWindow.offer(null, loaded, () -> {}));
    }

    /** Likewise, for a designer's trial of a scenario, which does not save itself in the library. */
    public static void tryOut(Loaded loaded, String scenario) {
        later(() -> NewGameWindow.offer(null, loaded, scenario, false, SaveLocation.only(null), () -> {}));
    }

    /** Likewise, with the seats offered to people elsewhere. */
    public static void tryOutOnline(Loaded loaded, String scenario) {
        later(() -> NewGameWindow.offer(null, loaded, scenario, true, SaveLocation.only(null), () -> {}));
    }

    /** Goes on with a saved game, or takes in a turn that was sent by file. A damaged save gets a message instead. */
    public static void resume(Path save) {
        later(() -> new SaveOpener(null, false, () -> {}).open(save, null));
    }

    /** Likewise, for a caller that has read the save itself. */
    public static void resume(Resumed resumed, Path save) {
        later(() -> new SaveOpener(null, false, () -> {}).open(save, resumed));
    }

    /** Shows a game that bots have played, ready to be stepped through. Call this off the event thread. */
    public static void review(Game game) {
        GameWindow.Ready ready = new GameWindow.Ready(game);
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        later(() -> new GameWindow(ready, new Match.Seating(seats, Bot.simple(new Random()), Duration.ZERO), null)
                .review());
    }

    /** Joins a hosted game. Without an invitation, asks for one. */
    public static void join(@Nullable Invitation invitation) {
        later(() -> {
            JoinWindow window = new JoinWindow(null);
            if (invitation != null) {
                window.join(invitation.toString());
            }
        });
    }

    /**
     * The middle of a space, box or tray in the coordinates of a player's window, for whatever drives it from outside.
     * Call this on the event thread. The window is named {@code player}, and its labels {@code prompt} and {@code
     * refusal}; an action's button is named like {@code action:ready}.
     */
    public static Optional<Point> locate(Window player, String place) {
        if (!(player instanceof GameWindow window)) {
            return Optional.empty();
        }
        return window.table()
                .find(place, null)
                .map(area -> SwingUtilities.convertPoint(
                        window.table(), (int) area.getCenterX(), (int) area.getCenterY(), window));
    }

    private static void later(Runnable task) {
        SwingUtilities.invokeLater(() -> {
            Theme.install();
            task.run();
        });
    }
}
