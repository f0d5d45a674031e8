package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import org.junit.jupiter.api.Test;

class OwnNamesTest {
    @Test
    void aModuleKeepsNamesThatTheEngineAlsoUsesForBuiltinsAndHooks() throws Refusal {
        Game game = Games.start("""
                hook table_laid(n: int) -> int
                hook bot_worth() -> int
                on table_laid(n):
                    return 10 * n
                on bot_worth():
                    return 200
                def fought(a, b):
                    return a + b
                def game():
                    log "{bot_worth() + table_laid(4) + fought(1, 2)}"
                    win("red", "done")
                """);
        assertThat(Games.log(game, null)).contains("243");
    }
}
