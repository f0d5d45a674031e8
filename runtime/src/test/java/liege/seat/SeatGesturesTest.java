package liege.seat;

import static liege.table.Tables.card;
import static liege.table.Tables.piece;
import static liege.table.Tables.place;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Module;
import liege.table.Arrangement;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.MapShapes;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.table.Tables;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

/** Gestures on a map that no window shows. */
class SeatGesturesTest {
    private static final Point ALBA = new Point(100, 100);
    private static final Point BREA = new Point(120, 300);
    private static final Point CORIA = new Point(400, 100);
    private static final Point DEVA = new Point(420, 300);

    private final ModuleFiles files = Tables.campaign();
    private final Module module = Tables.read(files);
    private final Art art = new Art(files);
    private final DisplayNames names = new DisplayNames(module);
    private final Shown shown = new Shown(module, new PiecePainter(module, art, Map.of(), names.translation()), names);
    private final Board board = new Board();
    private final List<String> chosen = new ArrayList<>();
    private final List<Runnable> menu = new ArrayList<>();
    private Highlights lights = Highlights.NONE;

    private record Shown(Module module, PiecePainter pieces, DisplayNames names) implements ModuleDisplay {}

    /** Each action is a verb, a piece and a space. */
    private static View view(String... actions) {
        return Tables.view(
                "red",
                Stream.of(actions).map(SeatGesturesTest::action).toList(),
                place("alba", View.Role.SPACE, piece("p1", "red", "foot"), piece("p2", "red", "horse")),
                place("brea", View.Role.SPACE, piece("p3", "red", "foot")),
                place("red.hand", View.Role.HAND, card("c1", "march")));
    }

    private static Action action(String text) {
        String[] words = text.split(" ");
        List<Action.Argument> arguments = List.of(
                new Action.Argument(Action.Sort.PIECE, words[1], words[1], false),
                new Action.Argument(Action.Sort.SPACE, words[2], words[2], false));
        return new Action(text, words[0], arguments, false, words[0], "", ActionPreview.NONE);
    }

    private ActionPicker offer(String... actions) {
        ActionPicker choosing = new ActionPicker(shown, List.of(board), new ActionPicker.Listener() {
            @Override
            public void narrowed(NarrowedActions now) {}

            @Override
            public void chose(String action) {
                chosen.add(action);
            }
        });
        choosing.offer(view(actions));
        return choosing;
    }

    private void click(ActionPicker choosing, Point at) {
        choosing.click(board, board.hitAt(at), at);
    }

    private FreeTableSeat freeTable() {
        FreeTableSeat hand = new FreeTableSeat(shown, view(), chosen::add, reason -> {});
        hand.show(view(), false);
        return hand;
    }

    @Test
    void aPieceLightsUpAndThenItsTargetsAndTwoClicksMakeTheAction() {
        ActionPicker choosing = offer("march p3 coria", "march p3 deva");
        assertThat(lights.handles()).containsExactly("p3");
        click(choosing, BREA);
        assertThat(lights.places()).containsExactlyInAnyOrder("coria", "deva");
        assertThat(chosen).isEmpty();
        click(choosing, DEVA);
        assertThat(chosen).containsExactly("march p3 deva");
    }

    @Test
    void aDragToAnUnlitSpaceIsPutToTheRules() {
        ActionPicker choosing = offer("march p3 deva");
        choosing.lift(board.hitAt(BREA));
        assertThat(lights.lifted()).isEqualTo("p3");
        choosing.drop(board, board.hitAt(CORIA), CORIA);
        assertThat(chosen).containsExactly("march p3 coria");
    }

    @Test
    void actionsThatFitEquallyAreLeftToThePerson() {
        ActionPicker choosing = offer("march p3 deva", "raid p3 deva");
        click(choosing, BREA);
        click(choosing, DEVA);
        assertThat(chosen).isEmpty();
        assertThat(menu).hasSize(2);
        menu.get(1).run();
        assertThat(chosen).containsExactly("raid p3 deva");
    }

    @Test
    void onTheFreeTableAClickTakesAStackAndABandTakesAllWithinIt() {
        FreeTableSeat hand = freeTable();
        FreeTablePicker picking = new FreeTablePicker(hand, place -> {});
        picking.click(board, board.hitAt(ALBA), false);
        assertThat(hand.selected()).containsExactlyInAnyOrder("p1", "p2");
        picking.enclose(board, new Rectangle2D.Double(0, 200, 300, 200), false);
        assertThat(hand.selected()).containsExactly("p3");
    }

    @Test
    void onTheFreeTableADropSaysWhereThePieceLands() {
        FreeTableSeat hand = freeTable();
        hand.select(List.of("p3"));
        DraggedPieces cargo = DraggedPieces.lift(hand, board, BREA).orElseThrow();
        DropOutcome<Board> drop =
                DropOutcome.onMap(hand, cargo, board, DEVA, true, false, new MapDistances(hand.landings));
        assertThat(drop.action()).isEqualTo("drag p3 420,300 land");
        assertThat(drop.note()).startsWith("Deva");
        assertThat(DropOutcome.into(hand, cargo, "depot", board, new Rectangle2D.Double(), true)
                        .action())
                .isEqualTo("tuck p3 depot");
    }

    /** The map at its own size, at which a person who answers no question points. */
    private final class Board implements MapSurface, Prompts {
        private final MapShapes shapes = new MapPainter(map(), art).shapes();

        @Override
        public Hit hitAt(Point point) {
            String id = Map.of(ALBA, "alba", BREA, "brea", CORIA, "coria", DEVA, "deva")
                    .get(point);
            List<View.Piece> pieces = view().places().stream()
                    .filter(place -> place.id().equals(id))
                    .flatMap(place -> place.pieces().stream())
                    .toList();
            return new Hit(id, pieces, written(point));
        }

        @Override
        public void choose(
                List<PartialAction> offers,
                Consumer<PartialAction> take,
                List<MenuEntry> further,
                Hit hit,
                Point where) {
            offers.forEach(offer -> menu.add(() -> take.accept(offer)));
        }

        @Override
        public Optional<PieceSpot> spotAt(Point point) {
            return arrangement().spotAt(point);
        }

        @Override
        public void light(Highlights now) {
            lights = now;
        }

        @Override
        public Prompts prompts() {
            return this;
        }

        @Override
        public GameMap map() {
            return module.maps().get(0);
        }

        @Override
        public MapShapes shapes() {
            return shapes;
        }

        @Override
        public Arrangement arrangement() {
            return new Arrangement(shapes, shown.pieces(), view());
        }

        @Override
        public double scale() {
            return 1;
        }

        @Override
        public Rectangle2D extent() {
            return shapes.bounds();
        }

        @Override
        public Point2D toMap(Point2D onSurface) {
            return onSurface;
        }

        @Override
        public Shape toSurface(Shape onMap) {
            return onMap;
        }

        @Override
        public boolean toggleFan(Hit hit) {
            return false;
        }

        @Override
        public Optional<Integer> number(String question, int suggested, int least, int most) {
            return Optional.empty();
        }

        @Override
        public Optional<String> text(String question, String suggested) {
            return Optional.empty();
        }

        @Override
        public Optional<PartialAction> complete(PartialAction offer, View view) {
            return Optional.of(offer);
        }
    }
}
