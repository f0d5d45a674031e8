package liege.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.View;
import liege.model.Scenario;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionExportTest {
    private static final String RULES = """
            var rounds = 0
            var seat.gold_left = 3
            var space.holder: seat

            def game():
                while True:
                    choose "red" "Go":
                        option stir():
                            rounds += 1
                            for seat in seats:
                                seat.gold_left = 7
                                deal("events", seat.hand)
                            discard(deal("events", supply))
                            for space in spaces:
                                if space.gold:
                                    space.holder = "blue"
                                    create("rider", "red", space)
                                    create("rider", "blue", space)
                            for piece in pieces("blue"):
                                flip(piece)
                            remove(find("b1", "pawn"))
                            set_marker("clock", 4)
                            set_marker("fame", "blue", 2)
            """;

    @TempDir
    Path folder;

    private Path unpack(ModuleFiles files) throws IOException {
        Path module = folder.resolve("test");
        for (String path : files.paths()) {
            Files.createDirectories(module.resolve(path).getParent());
            Files.write(module.resolve(path), files.read(path));
        }
        return module;
    }

    private static List<String> table(Game game, String seat) {
        View view = game.view(seat);
        Stream<String> places = view.places().stream()
                .map(place -> place.id() + " " + place.unseen()
                        + place.pieces().stream()
                                .map(piece -> piece.owner() + " " + piece.kind() + " " + piece.face())
                                .toList());
        return Stream.concat(places, Stream.of(view.tracks() + " " + view.variables() + " " + view.options()))
                .toList();
    }

    @Test
    void aSavedPositionStartsWithTheSameTableAndLeavesTheMainScenarioFirst() throws Exception {
        Path module = unpack(Games.load(RULES).files());
        Game game = Games.play(
                Games.rules(Loaded.from(module)).start(null, Map.of("mode", "wild"), Seed.of(1)), "red stir");

        Path file = PositionExport.save(game.position(), "Después: día 2", module);

        assertThat(file)
                .hasFileName("despues-dia-2.yaml")
                .content(StandardCharsets.UTF_8)
                .contains("\n  b1: []\n", "\n  red.hand: [", "\n  events.discards: [", "\n  holder: {b2: blue}\n");
        Rules rules = Games.rules(Loaded.from(module));
        Game again = rules.start("despues-dia-2", Map.of(), Seed.of(2));
        assertThat(table(again, "red")).isEqualTo(table(game, "red"));
        assertThat(table(again, "blue")).isEqualTo(table(game, "blue"));
        assertThat(rules.module().scenarios().get(0).id()).isEqualTo("main");
        assertThat(PositionExport.save(game.position(), "Main", module)).hasFileName("main-2.yaml");
    }

    @Test
    void aPackedModuleGetsAnAddOnAndAModuleWithoutScenariosKeepsItsEmptyOne() throws Exception {
        ModuleFiles files = Games.load(RULES).files();
        Path packed = folder.resolve("test.liege");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(packed))) {
            for (String path : files.paths().stream()
                    .filter(path -> !path.startsWith("scenarios/"))
                    .toList()) {
                zip.putNextEntry(new ZipEntry(path));
                zip.write(files.read(path));
            }
        }
        byte[] before = Files.readAllBytes(packed);

        PositionExport.save(
                Games.rules(Loaded.from(packed))
                        .start(null, Map.of(), Seed.of(1))
                        .position(),
                "Dawn",
                packed);

        assertThat(Games.rules(Loaded.from(folder.resolve("test-dawn")))
                        .module()
                        .scenarios())
                .extracting(Scenario::id)
                .containsExactly("main", "dawn");
        assertThat(packed).hasBinaryContent(before);
    }

    @Test
    void aPositionThatDoesNotFitTheModuleWritesNothing() throws Exception {
        Path module = unpack(Games.load(RULES).files());

        assertThatThrownBy(() -> PositionExport.save(Map.of("setup", Map.of("green.hand", "ace")), "Odd", module))
                .hasMessageContaining("no space or box \"green.hand\"");
        assertThat(module.resolve("scenarios/odd.yaml")).doesNotExist();
    }

    @Test
    void anAddOnElsewhereNamesThePathToItsBaseAndNoneGoesInsideIt() throws Exception {
        Path module = unpack(Games.load(RULES).files());
        Path winter = Files.createDirectory(folder.resolve("mods")).resolve("winter");

        AddOns.create(module, winter, "Winter");

        assertThat(winter.resolve("module.yaml")).content().contains("path: \"../../test\"");
        assertThat(Loaded.from(winter).problems()).isEmpty();
        assertThatThrownBy(() -> AddOns.create(module, winter, "Winter")).hasMessageContaining("is taken");
        assertThatThrownBy(() -> AddOns.create(module, module.resolve("inner"), "Inner"))
                .hasMessageContaining("inside its base");
    }
}
