package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import javax.swing.SwingUtilities;
import liege.engine.Action;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.load.Templates;
import liege.player.board.PieceSurface;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TemplatesWindowTest extends WindowTest {
    private static final int DECISIONS = 6;

    static List<String> templates() {
        return Templates.names();
    }

    @ParameterizedTest
    @MethodSource("templates")
    void aTemplateIsPlayedAgainstTheBotByClickingOnEachArgument(String template, @TempDir Path folder)
            throws Exception {
        Templates.create(template, folder.resolve("game"));
        Loaded loaded = Loaded.from(folder.resolve("game"));
        String seat = loaded.module().seats().get(0).id();
        sit(loaded.rules().orElseThrow().start(null, Map.of(), Seed.of(1)), seat);
        Random random = new Random(1);
        for (int made = 0; made < DECISIONS; made++) {
            int wanted = made;
            until("my turn", () -> view().at() == wanted && (!view().actions().isEmpty() || view().result() != null));
            View now = view();
            if (now.result() != null) {
                break;
            }
            Action action = now.actions().get(random.nextInt(now.actions().size()));
            make(action, now);
            until(action.text(), () -> view().at() > wanted);
        }
        assertThat(view().at()).isGreaterThan(2);
        assertThat(shows("refusal")).isFalse();
    }

    /** Points at what the action names until it is made, or until a button or a menu offers it. */
    private void make(Action action, View now) {
        String button = "action:" + action.text();
        String choice = "choice:" + action.text();
        for (Action.Argument argument : action.arguments()) {
            robot.waitForIdle();
            if (!shows(button) && !shows(choice) && view().at() == now.at()) {
                pointAt(argument, now);
            }
        }
        robot.waitForIdle();
        if (action.arguments().isEmpty() || (shows(button) && !shows(choice) && view().at() == now.at())) {
            press(button);
        } else if (shows(choice)) {
            deliver(() -> robot.click(robot.finder().findByName(choice, true)));
        }
    }

    private void pointAt(Action.Argument argument, View now) {
        if (argument.sort() == Action.Sort.SPACE) {
            click(argument.id());
            return;
        }
        for (View.Place place : now.places()) {
            boolean stock = place.role() != View.Role.SPACE && Objects.equals(place.owner(), now.seat());
            for (View.Piece piece : place.pieces()) {
                if (argument.sort() == Action.Sort.KIND
                        ? stock && argument.id().equals(piece.kind())
                        : argument.id().equals(piece.id())) {
                    if (place.role() == View.Role.SPACE && place.pieces().size() > 1) {
                        click(place.id());
                    }
                    click(piece);
                    return;
                }
            }
        }
    }

    /** Pieces of one kind may differ in what they can still do. */
    private void click(View.Piece piece) {
        robot.waitForIdle();
        Point point = read(() ->
                robot.finder().findAll(table, part -> part instanceof PieceSurface && part.isShowing()).stream()
                        .map(PieceSurface.class::cast)
                        .flatMap(surface -> surface.targets().stream()
                                .filter(target -> target.hit().pieces().stream()
                                        .anyMatch(there -> there.handle().equals(piece.handle())))
                                .map(target -> SwingUtilities.convertPoint(surface, target.centre(), table)))
                        .findFirst()
                        .orElseThrow());
        deliver(() -> robot.click(table, point));
    }
}
