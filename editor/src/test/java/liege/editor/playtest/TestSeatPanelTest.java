package liege.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import liege.editor.ModuleCopies;
import liege.engine.Result;
import liege.load.Loaded;
import liege.model.Module;
import liege.seat.DisplayNames;
import org.junit.jupiter.api.Test;

class TestSeatPanelTest {
    @Test
    void theEndingNamesTheWinner() throws IOException {
        Module module = Loaded.from(ModuleCopies.CARD_DRIVEN).module();
        DisplayNames names = new DisplayNames(module);
        var winner = module.seats().get(1);
        assertThat(TestSeatPanel.ending(new Result(List.of(winner.id()), "33 points"), names))
                .isEqualTo("Won by " + winner.name() + ": 33 points");
        assertThat(TestSeatPanel.ending(new Result(List.of(), "level on points"), names))
                .isEqualTo("Nobody wins: level on points");
    }
}
