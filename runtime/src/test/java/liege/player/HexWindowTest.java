package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HexWindowTest extends WindowTest {
    @Test
    void aUnitMovesAttacksAndAdvancesAndItsEnemyRetreatsAllByPointing(@TempDir Path folder) throws Exception {
        Templates.create("hex", folder);
        Files.writeString(folder.resolve("scenarios/main.yaml"), """
                packs: {odds-combat: {table: [[DR]]}}
                setup:
                  "0203": {piece: infantry, owner: west}
                  "0405": {piece: cavalry, owner: west}
                  "0505": {piece: infantry, owner: east}
                """);
        sit(Loaded.from(folder).rules().orElseThrow().start(null, Map.of(), Seed.of(1)), "west", "east");

        drag("0203", "0404");
        until("the move", () -> !kindsOn("0404").isEmpty());
        press("action:end-phase");
        asked("Choose an enemy space");
        click("0505");
        until("the odds", () -> title().endsWith("7 against 4, odds 3:2"));
        click("0405");
        until("the odds without the cavalry", () -> title().endsWith("4 against 4, odds 1:1"));
        press("action:roll");
        asked("Retreat Infantry");
        click("0604");
        asked("Advance into 0505");
        drag("0404", "0505");
        asked("Move your units");

        assertThat(kindsOn("0505")).containsExactly("infantry");
        assertThat(kindsOn("0604")).containsExactly("infantry");
        assertThat(view().toAct()).containsExactly("east");
    }

    private void asked(String words) {
        until(words, () -> view().prompt().contains(words));
    }

    private String title() {
        return view().display().stage() == null ? "" : view().display().stage().title();
    }
}
