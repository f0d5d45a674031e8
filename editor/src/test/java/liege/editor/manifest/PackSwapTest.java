package liege.editor.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.check.ModuleReader;
import liege.editor.document.DraftFiles;
import liege.editor.start.StarterModules;
import liege.engine.Game;
import liege.engine.PackReference;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackSwapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
            CARDS,         phases,           card-driven activate-spaces,  move
            GENERALS,      phases,           card-driven activate-leaders, move
            PHASES,        card-driven,      phases,                       activate
            CARDS,         chit-pull,        card-driven,                  activate
            CHITS,         action-points,    chit-pull,                    move
            CARDS,         activate-leaders, activate-spaces unit-movement, march
            GENERALS,      activate-all,     activate-leaders,             move
            BATTLE_CARDS,  fire-combat,      battle-cards,                 attack
            FIRE,          battle-cards,     fire-combat,                  lead
            DICE_POOL,     odds-combat,      dice-pool,                    attack
            RACE,          objectives,       scoring,                      move
            """)
    void afterASwapTheGamePlaysByTheNewMechanism(String answer, String pack, String gone, String verb)
            throws IOException, Refusal {
        ModuleFiles files = ModuleFiles.open(StarterModules.write(folder, false, answer, "THREE"));
        Module module = ModuleReader.read(files).module();
        PackReference manual = PackReference.of(module);
        PackSwap swap = PackSwap.of(manual, pack, PackSwap.alternatives(manual, pack));
        Loaded swapped = Loaded.from(new DraftFiles(files).trial(swap.edit(module, files)));

        assertThat(swapped.problems()).noneMatch(Problem::isError);
        assertThat(swap.going()).containsExactly(gone.split(" "));
        assertThat(swapped.module().packs())
                .extracting(PackUse::id)
                .contains(pack)
                .doesNotContain(gone.split(" "));
        Random random = new Random(1);
        for (int seed = 0; seed < 10; seed++) {
            Game game = swapped.rules().orElseThrow().start(null, Map.of(), Seed.of(seed));
            while (game.result() == null) {
                String seat = game.toAct().get(0);
                List<String> choices = game.choices(seat);
                if (choices.stream().anyMatch(choice -> choice.startsWith(verb + " "))) {
                    return;
                }
                game.apply(seat, choices.get(random.nextInt(choices.size())));
            }
        }
        throw new AssertionError("nobody could ever " + verb);
    }

    @Test
    void rivalsAreFoundWhicheverPackNamesTheOtherAndThroughWhatTheyBring() throws IOException {
        PackReference manual = PackReference.of(ModuleReader.read(ModuleFiles.open(StarterModules.write(folder, true)))
                .module());
        assertThat(PackSwap.rivals(manual, "dice-pool")).containsExactly("fire-combat");
        assertThat(PackSwap.rivals(manual, "odds-combat")).containsExactly("fire-combat");
        assertThat(PackSwap.rivals(manual, "point-to-point")).containsExactly("activate-spaces");
        assertThat(PackSwap.rivals(manual, "phases")).isEmpty();
    }

    @Test
    void everySharedPackButTheFreeTableHasItsMechanism() {
        assertThat(Rules.packs())
                .filteredOn(pack -> PackGroup.of(pack) == PackGroup.OTHER)
                .containsExactly("free-table");
    }
}
