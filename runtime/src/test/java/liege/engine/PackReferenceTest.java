package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.check.ModuleReader;
import liege.rules.check.DeclaredName;
import liege.rules.check.DeclaredName.Role;
import liege.rules.type.Type;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackReferenceTest {
    private static final Path SAMPLES = Path.of(System.getProperty("liege.root"), "samples");

    private static PackReference of(String sample, String file, String text) throws IOException {
        ModuleFiles files =
                ModuleFiles.open(SAMPLES.resolve(sample)).with(Map.of(file, text.getBytes(StandardCharsets.UTF_8)));
        return PackReference.of(ModuleReader.read(files).module());
    }

    @Test
    void aPackIsDescribedByItsCommentsTypesAndDefaults() throws IOException {
        PackReference manual = of("stratego", "rules/empty.rules", "");
        PackReference.Pack turns = manual.pack("turns").orElseThrow();
        assertThat(turns.used()).isTrue();
        assertThat(turns.description()).startsWith("Runs the game");
        DeclaredName first = turns.declared(Role.SETTING).get(0);
        assertThat(first.description()).isEqualTo("Who starts. The first seat, if left out.");
        assertThat(manual.choices(first.type())).containsExactly("red", "blue", "random");
        assertThat(first.fallback()).isEqualTo("");
        PackReference.Pack combat = manual.pack("rank-combat").orElseThrow();
        assertThat(combat.needs()).containsExactly("grid-movement");
        assertThat(combat.declared(Role.ATTRIBUTE))
                .extracting(DeclaredName::holder, DeclaredName::id, DeclaredName::fallback)
                .contains(tuple("piece", "rank", "0"), tuple("piece", "defeats", List.of()));
    }

    @Test
    void aSlipInOneDeclarationHidesNoOther() throws IOException {
        PackReference manual = of("stratego", "rules/own.rules", """
                def broken(:
                    log "never closed
                effect gain_ground(points: 1..5,   # Takes a step.
                        who: seat = "red"):
                    oops(
                var odd: nonsense
                """);
        DeclaredName effect = manual.own().declared(DeclaredName.Role.EFFECT).get(0);
        assertThat(effect.id()).isEqualTo("gain-ground");
        assertThat(effect.description()).isEqualTo("Takes a step.");
        assertThat(effect.at().line()).isEqualTo(3);
        assertThat(effect.parameters())
                .extracting(DeclaredName::type, DeclaredName::fallback)
                .containsExactly(tuple(new Type.Whole(1, 5), null), tuple(Type.SEAT, "red"));
        assertThat(manual.own().declared(Role.VAR))
                .extracting(DeclaredName::type)
                .containsExactly(Type.Basic.ERROR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"module.yaml", "maps/board.yaml", "pieces/army.yaml", "layouts/piece.yaml"})
    void aModuleWithAnUnreadableFileStillHasAManual(String file) throws IOException {
        assertThat(of("stratego", file, "a: [").packs())
                .extracting(PackReference.Pack::id)
                .containsAll(Rules.packs());
    }
}
