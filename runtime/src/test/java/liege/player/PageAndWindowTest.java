package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import liege.engine.Action;
import liege.engine.View;
import liege.host.Host;
import liege.host.Invitation;
import liege.testing.TestBrowser;
import liege.web.page.PageGames;
import liege.web.page.PagePlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A browser and a window in one game. */
class PageAndWindowTest extends HomesWindowTest {
    @RegisterExtension
    final TestBrowser browser = new TestBrowser();

    @Test
    void aPhoneFightsABattleOfLaUlceraAgainstAWindow() throws Exception {
        try (Host host = PageGames.host(PageGames.ulcera(), folder)) {
            Player.join(Invitation.parse(host.invitations().get("spain")));
            PagePlayer france = PagePlayer.join(
                    browser, TestBrowser.Device.PHONE, host.invitations().get("france"));
            turnTo(next("player"));

            france.press("#dock .piece.lit");
            france.decides(() -> france.press("dialog [data-action^=operations]"));
            france.point("burgos");
            france.decides(() -> france.press("#opened .piece[aria-label^=Napoleon]"));
            france.reads("#map .pill.note", "3");
            france.point("benavente");
            france.sees("#map .route");
            france.decides(() -> france.press("dialog [data-action^=march]"));
            until("the battle", () -> view().display().stage() != null);
            france.reads("#dock .stage", "Battle at Benavente");

            while (view().display().stage() != null) {
                View before = view();
                if (before.actions().isEmpty()) {
                    france.sees("#question.mine");
                    france.decides(() -> fight(france));
                } else {
                    fightInTheWindow(before.actions().get(0));
                }
                until("the decision", () -> !view().equals(before));
            }
            assertThat(view().log())
                    .extracting(View.Line::text)
                    .anyMatch(line -> line.startsWith("France leads"))
                    .anyMatch(line -> line.startsWith("Spain answers"))
                    .anyMatch(line -> line.contains("wins at Benavente"));
            france.misses("#dock .stage");
            france.press("#tab-log");
            france.reads("#log", "wins at Benavente");
        }
    }

    private static void fight(PagePlayer france) {
        if (france.find("#question [data-action=go-on]").count() > 0
                || france.find("#dock .piece.lit").count() == 0) {
            france.press("#question [data-action]");
        } else {
            france.press("#dock .piece.lit");
        }
        if (france.find("dialog[open]").count() > 0) {
            france.press("dialog [data-action]");
        }
    }

    private void fightInTheWindow(Action action) {
        if (shows("action:" + action.text())) {
            press("action:" + action.text());
            return;
        }
        if (action.arguments().get(0).sort() == Action.Sort.SPACE) {
            click(action.arguments().get(0).id());
            return;
        }
        clickFor(action, action.arguments().get(0).sort() == Action.Sort.PIECE ? "battle" : "hand");
        if (shows("chooser")) {
            pick("choice:" + action.text());
        }
    }
}
