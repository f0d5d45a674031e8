package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import javax.swing.JList;
import liege.Games;
import liege.engine.LineDetail;
import liege.engine.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a player is told before and after an action, by rules that belong to no game. */
class ExplanationsWindowTest extends WindowTest {
    private static final String RULES = """
            on displayed(viewer):
                overlay("Supply", "red", ["a1", "a2", "b1"], "In supply")
                overlay("Supply", None, ["c3"], "Cut off")
            def game():
                move(piece("ace"), seats[0].hand)
                move(piece("two"), seats[0].hand)
                heading(1)
                log "Turn 1"
                while True:
                    choose "red" "Act":
                        if previewing():
                            preview_route([space("a1"), space("a2"), space("b2"), space("b3")])
                            preview("Strength 4", part("Rider", 3) + part("Uphill", 1))
                            preview_chance("The defender retreats", 1, 3)
                            preview_chance("No effect", 2, 3)
                        option attack(space("b3")):
                            heading(4, "red")
                            log "Battle with {kind('ace')}"
                            show_dice("red", [6, 2, 5], 6, [True, False, True])
                            show_dice("blue", 9, 10)
                            show_parts(part("Uphill", 1))
                            show_cell("fire", 1, 9)
                            log "Two hits"
                            show_parts(part("Rider", 3) + part("Mud", -1))
                            log "Blue retreats 2"
                        for card in seats[0].hand.cards:
                            if previewing():
                                preview("Move {card.points} units")
                            option operations(card):
                                discard(card)
                        explain event(card: card):
                            refuse "{card} can be played only in winter"
                        explain done():
                            refuse "Attack first"
            """;

    @BeforeEach
    void sitDown() throws Refusal {
        sit(Games.start(RULES, "rules/tables.yaml", """
                tables:
                  fire:
                    name: Fire
                    columns: [1, 2-3, 4+]
                    rows: {1-2: [0, 0, 1], 3-5: [0, 1, 2], 6: [1, 2, R]}
                    legend: {R: {name: Rout}}
                """), "red");
    }

    private String spoken(String name) {
        return read(() -> robot.finder()
                .findByName(window.target(), name)
                .getAccessibleContext()
                .getAccessibleName());
    }

    private void hover(String where) {
        Point point = at(where);
        robot.moveMouse(table, point.x + 1, point.y);
        robot.moveMouse(table, point);
    }

    @Test
    void aTargetTellsItsOddsAndTheRollStaysUntilItIsPutAway() {
        hover("b3");
        until("the odds", () -> shows("outlook"));
        assertThat(spoken("outlook"))
                .isEqualTo("Strength 4 (+3 Rider, +1 Uphill). The defender retreats: 33%. No effect: 67%");
        click("b3");
        until("the result", () -> shows("results"));
        deliver(() -> window.checkBox("overlay:Supply").click());
        assertThat(shows("results")).isTrue();
        press("results-seen");
        assertThat(shows("results")).isFalse();

        assertThat(view().log().get(2).detail().cell()).isEqualTo(new LineDetail.Cell("fire", 1, 2));
        JList<?> log = window.list("log").target();
        Point battle = read(() -> log.indexToLocation(1));
        robot.moveMouse(log, battle.x + 80, battle.y + 6);
        robot.moveMouse(log, battle.x + 82, battle.y + 6);
        until("the card", () -> shows("preview"));
        deliver(() -> robot.click(log, new Point(battle.x + 82, battle.y + 6)));
        assertThat(read(() -> log.getModel().getSize())).isEqualTo(2);
        robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT);
        until("the battle's lines", () -> log.getModel().getSize() == 4);
        robot.pressAndReleaseKeys(KeyEvent.VK_DOWN);
        until("the table", () -> shows("table:fire"));
        pick("charts-item");
        assertThat(window.dialog().table().contents()[3]).containsExactly("6", "1", "2", "R");
    }

    @Test
    void whatIsWithheldIsShownWithItsReason() {
        press("withheld:done");
        assertThat(window.label("refusal").text()).isEqualTo("Attack first");
        hover("red.hand/ace");
        until("the reason", () -> shows("outlook"));
        assertThat(spoken("outlook")).contains("Event: Ace can be played only in winter");
        click("red.hand/ace");
        until("the menu", () -> shows("withheld:event"));
        pick("choice:operations ace");
        until("the card is played", () -> view().at() == 1);
    }
}
