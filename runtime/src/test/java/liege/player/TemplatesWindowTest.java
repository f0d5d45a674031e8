package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.engine.Action;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.load.Templates;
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
            if (action.arguments().isEmpty()) {
                press("action:" + action.text());
            }
            action.arguments().forEach(argument -> pointAt(argument, now));
        }
        assertThat(view().at()).isGreaterThan(2);
        assertThat(shows("refusal")).isFalse();
    }

    private void pointAt(Action.Argument argument, View now) {
        if (argument.sort() == Action.Sort.SPACE) {
            click(argument.id());
            return;
        }
        for (View.Place place : now.places()) {
            for (View.Piece piece : place.pieces()) {
                if (piece.id().equals(argument.id())) {
                    if (place.role() == View.Role.SPACE && place.pieces().size() > 1) {
                        click(place.id());
                    }
                    click(place.id() + "/" + piece.kind());
                }
            }
        }
    }
}
