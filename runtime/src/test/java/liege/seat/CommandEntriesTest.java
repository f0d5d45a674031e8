package liege.seat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.model.Module;
import liege.table.Art;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.table.Tables;
import org.junit.jupiter.api.Test;

/** What a screen makes of a table's commands, buttons and overlays. */
class CommandEntriesTest implements Prompts {
    private static final String TABLE = """
            values: {Weather: Sun}
            buttons:
              rest: {name: Rest, when: '= table_value("Weather") == "Sun"', reason: Too wet, do: [act: clear-marks]}
              sky: {name: Sky, asks: [{prompt: Which, choices: [Sun, Rain]}], do: [set-table-value: {name: Weather, to: = answer_to(1)}]}
              cut: {name: Cut, deck: events, do: [act: shuffle events]}
            traits:
              unit:
                rosters: army
                values: {Motto: Forward}
                overlays:
                  wet: {text: Wet, when: '= piece["Weather"] == "Rain"', background: "#0000ff", offset: [60, 0]}
                commands:
                  orders: {name: Orders, menu: [dry, motto]}
                  dry: {name: Dry, hidden: '= piece["Weather"] == "Sun"', do: mark}
                  motto: {name: Motto, asks: [{prompt: Motto, value: Motto}], do: [set-value: {name: Motto, to: = answer_to(1)}]}
                  left: {name: Turn, do: rotate -10}
                  right: {name: Turn, do: rotate 10}
                  secret: {name: Secret, key: S, listed: false, do: mark}
            """;

    private record Shown(Module module, PiecePainter pieces, DisplayNames names) implements ModuleDisplay {}

    private final Game game =
            Games.rules(Games.load("", "table/table.yaml", TABLE)).start(null, Map.of(), Seed.of(1));
    private final Module module = game.module();
    private final Shown kit =
            new Shown(module, new PiecePainter(module, new Art(Tables.files())), new DisplayNames(module));
    private final List<String> said = new ArrayList<>();
    private final FreeTableSeat hand = new FreeTableSeat(kit, game.view("red"), said::add, said::add);
    private final CommandEntries entries = new CommandEntries(hand, this);

    CommandEntriesTest() throws Refusal {
        hand.show(game.view("red"), false);
    }

    private void choose(MenuEntry entry) throws Refusal {
        entry.run().run();
        game.apply("red", said.remove(0));
        hand.show(game.view("red"), false);
    }

    private View.Piece piece() {
        return hand.place("a1").orElseThrow().pieces().get(0);
    }

    @Test
    void aButtonOffersItsChoicesAndIsGreyedWithItsReason() throws Refusal {
        assertThat(entries.toolbar())
                .extracting(MenuEntry::text, MenuEntry::enabled)
                .containsExactly(tuple("Rest", true), tuple("Sky", true));
        choose(entries.toolbar().get(1).more().get(1));
        assertThat(entries.toolbar().get(0))
                .extracting(MenuEntry::enabled, MenuEntry::tip)
                .containsExactly(false, "Too wet");
        entries.toolbar().get(0).run().run();
        assertThat(said).containsExactly("Too wet");
        assertThat(new PileMenu(hand, this, place -> {}).of("events.deck"))
                .last()
                .extracting(MenuEntry::text)
                .isEqualTo("Cut");
    }

    @Test
    void aPiecesMenuHasSubmenusAndQuestionsAndLeavesOutWhatIsHidden() throws Refusal {
        List<MenuEntry> menu = entries.of(List.of(piece()));
        assertThat(menu)
                .extracting(MenuEntry::text, MenuEntry::listed)
                .containsExactly(
                        tuple("Orders", true), tuple("Turn", true), tuple("Turn", true), tuple("Secret", false));
        assertThat(menu.get(0).more()).extracting(MenuEntry::text).containsExactly("Motto…");
        choose(menu.get(0).more().get(0));
        assertThat(piece().pose().values()).containsEntry("Motto", "Forward | march");
    }

    @Test
    void anOverlayIsPaintedAtItsOffsetWhileItsConditionHolds() throws Refusal {
        assertThat(besideThePiece()).isEqualTo(Color.BLACK);
        choose(entries.toolbar().get(1).more().get(1));
        assertThat(besideThePiece()).isEqualTo(Color.BLUE);
    }

    private Color besideThePiece() {
        PieceLook look = PieceLook.of(piece());
        Rectangle2D size = kit.pieces().size(look);
        BufferedImage image = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        new PieceSpot(
                        "",
                        List.of(piece()),
                        look,
                        new Rectangle2D.Double(
                                100 - size.getWidth() / 2,
                                100 - size.getHeight() / 2,
                                size.getWidth(),
                                size.getHeight()),
                        1)
                .paint(g, kit.pieces());
        return new Color(image.getRGB(160, 94));
    }

    @Override
    public Optional<Integer> number(String question, int suggested, int least, int most) {
        return Optional.empty();
    }

    @Override
    public Optional<String> text(String question, String suggested) {
        return Optional.of(suggested + " | march");
    }

    @Override
    public Optional<PartialAction> complete(PartialAction offer, View view) {
        return Optional.empty();
    }
}
