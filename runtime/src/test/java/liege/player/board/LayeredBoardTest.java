package liege.player.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.View;
import liege.seat.FreeTablePicker;
import liege.seat.FreeTableSeat;
import liege.seat.MenuEntry;
import liege.seat.PieceMenu;
import liege.table.Arrangement;
import liege.table.Art;
import liege.table.PieceSpot;
import liege.table.Tables;
import org.junit.jupiter.api.Test;

/** A free table on which a fixed frame lies over a button. */
class LayeredBoardTest {
    private static final String TRAITS = """
            traits:
              frame: {pieces: rider, fixed: true, layer: 1}
              switch:
                pieces: pawn
                commands:
                  press: {name: Press, button: [-9, -9, 18, 18], listed: false, do: mark}
                  turns: {name: Rotate, menu: [left]}
                  left: {name: Left, do: rotate -10}
            """;
    private static final String SETUP = """
            setup:
              a1: [{piece: pawn, owner: red}, {piece: rider, owner: red}]
              c3: {piece: pawn, owner: blue}
            """;

    private final List<String> said = new ArrayList<>();
    private Game game;
    private GameDisplay kit;
    private BoardView board;
    private FreeTableSeat hand;

    private void start(String maps) throws Refusal {
        game = Games.start("", "table/table.yaml", TRAITS + maps, "scenarios/main.yaml", SETUP);
        kit = GameDisplay.of(game.module(), Tables.files(), new Art(Tables.files()), Map.of());
        board = new BoardView(kit, game.module().maps().get(0));
        board.setSize(600, 600);
        View view = game.view("red");
        hand = new FreeTableSeat(kit, view, said::add, said::add);
        hand.show(view, false);
        board.show(null, view, null);
    }

    private List<PieceSpot> inTheCorner() {
        return board.spots().stream()
                .filter(spot -> "red".equals(spot.look().owner()))
                .toList();
    }

    @Test
    void aClickGoesThroughTheFrameToTheButton() throws Refusal {
        start("");
        assertThat(inTheCorner()).extracting(spot -> spot.look().kind()).containsExactly("pawn", "rider");
        Rectangle2D frame = board.camera().toScreen(inTheCorner().get(0).frame());

        new FreeTablePicker(hand, place -> {})
                .button(board, new Point((int) frame.getCenterX(), (int) frame.getCenterY()))
                .orElseThrow()
                .run()
                .run();

        assertThat(said).singleElement().asString().endsWith(" press");
    }

    @Test
    void inAHandWhatIsFixedLiesBeneath() throws Refusal {
        start("maps: {board: {owner: red, hand: true}}");

        assertThat(inTheCorner()).extracting(spot -> spot.look().kind()).containsExactly("rider", "pawn");
    }

    @Test
    void aModulesSubmenuStandsForOursOfTheSameName() throws Refusal {
        start("");

        assertThat(new PieceMenu(hand, board.prompts(), inTheCorner().get(0).pieces()).all(List.of()))
                .extracting(MenuEntry::text)
                .containsOnlyOnce("Rotate");
    }

    @Test
    void whatIsTakenOverFromTheLastArrangementIsAsIfLaidOutAnew() throws Refusal {
        start("");
        View before = game.view("red");
        game.apply("red", "drag " + inTheCorner().get(0).pieces().get(0).handle() + " 150,150 board");
        View now = game.view("red");
        View after = now.withPlaces(now.places().stream()
                .map(place -> before.places().stream()
                        .filter(place::equals)
                        .findFirst()
                        .orElse(place))
                .toList());
        board.show(null, before, null);

        board.show(before, after, null);

        assertThat(board.spots()).isEqualTo(new Arrangement(board.shapes(), kit.pieces(), after).spots());
    }
}
