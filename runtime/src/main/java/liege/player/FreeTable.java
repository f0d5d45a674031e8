package liege.player;

import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.MenuSelectionManager;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.text.Words;

/** The controls of the free table, put together around the surfaces of a {@link TablePane}. It knows views, and no game. */
final class FreeTable {
    private static final Words WORDS = Words.of(FreeTable.class);

    final Kit kit;
    final ByHand hand;
    final Carrying carrying;
    final Marking marking;
    final Picking picking;
    final Preview preview;
    final TableBar bar;
    final TableTabs tabs;
    private final List<Surface> surfaces;
    private final List<BoardView> boards;
    private final PromptBar prompt;
    private final HandMouse mouse = new HandMouse(this);
    private final Runnable switched;
    private boolean chosenByHand;
    private boolean measuring;

    /**
     * What it works on.
     *
     * @param all holds everything that can be dropped on
     * @param switched lets go of whatever was being chosen by the rules
     */
    record Parts(
            List<Surface> surfaces,
            List<BoardView> boards,
            TrayRack trays,
            PromptBar prompt,
            Preview preview,
            JComponent all,
            JMenu menu,
            Runnable switched) {}

    FreeTable(Kit kit, View first, Parts parts, Consumer<String> act) {
        surfaces = parts.surfaces();
        boards = parts.boards();
        prompt = parts.prompt();
        preview = parts.preview();
        switched = parts.switched();
        this.kit = kit;
        hand = new ByHand(kit, first, act, prompt::refuse);
        Distances distances = new Distances(hand.landings);
        carrying = new Carrying(hand, distances, parts.all());
        marking = new Marking(distances);
        tabs = new TableTabs(this, boards, parts.trays());
        picking = new Picking(hand, tabs::browse);
        bar = new TableBar(this);
        new TableMenu(this, bar, tabs).fill(parts.menu());
        HandKeys keys = new HandKeys(this, mouse);
        for (Surface surface : surfaces) {
            surface.addMouseListener(mouse);
            surface.addMouseMotionListener(mouse);
            surface.addKeyListener(keys);
            surface.addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    mouse.setGrabbing(false);
                }
            });
        }
        hand.watch(() -> {
            surfaces.forEach(surface -> surface.handle(isByHand(), hand.selected(), carrying.isAloft()));
            if (isByHand()) {
                boards.forEach(this::closeFanOfOthers);
            }
            hint();
        });
    }

    private void closeFanOfOthers(BoardView board) {
        if (board.arrangement()
                .spread()
                .filter(stack -> Collections.disjoint(ByHand.handles(stack.pieces()), hand.selected()))
                .isPresent()) {
            board.fan(null);
        }
    }

    /** Takes a view that the surfaces show already. */
    void show(View now, boolean replaying) {
        boolean otherSeat = !Objects.equals(hand.view().seat(), now.seat());
        hand.show(now, replaying);
        carrying.landed();
        if (otherSeat || !hand.isLive()) {
            carrying.cancel();
        }
        if (otherSeat) {
            MenuSelectionManager.defaultManager().clearSelectedPath();
        }
        tabs.show(now);
    }

    /** Whether the mouse and keys move pieces freely, and do not choose among the rules' actions. */
    boolean isByHand() {
        Tabletop table = hand.view().table();
        return table != null && (!table.assisted() || chosenByHand || measuring);
    }

    void setByHand(boolean now) {
        chosenByHand = now;
        switched.run();
        cancel();
    }

    boolean isMeasuring() {
        return measuring;
    }

    void setMeasuring(boolean now) {
        measuring = now;
        marking.end();
        hand.notifyWatchers();
    }

    /** Lays the ruler down at the selection, or in the middle of the map, for the arrow keys to stretch. */
    void measureFromSelection() {
        setMeasuring(!measuring);
        board().filter(any -> measuring).ifPresent(board -> {
            Point from = board.targets().stream()
                    .filter(target ->
                            !Collections.disjoint(ByHand.handles(target.hit().pieces()), hand.selected()))
                    .findFirst()
                    .map(Surface.Target::centre)
                    .orElse(board.middle());
            marking.begin(board, from, true);
            board.requestFocusInWindow();
        });
    }

    /** Lets go of everything. */
    void cancel() {
        mouse.cancel();
        carrying.cancel();
        picking.select(null, List.of());
        setMeasuring(false);
    }

    /** The map in front, after bringing the first one there if a chart or the notes were. */
    Optional<BoardView> board() {
        if (!boards.isEmpty() && tabs.middle.board().isEmpty()) {
            tabs.middle.bringForward(boards.get(0));
        }
        return tabs.middle.board();
    }

    void menu(Surface surface, Hit hit, Point at) {
        preview.hide();
        picking.grasp(surface, hit);
        List<Order> orders = new ArrayList<>(orders(surface, hit, at));
        if (hit.pieces().isEmpty() && !PileOrders.isPile(hit.place()) && surface instanceof BoardView board) {
            orders.add(Order.GAP);
            orders.add(new Order("select-all", WORDS.say("Select all"), "ctrl A", () -> picking.selectAll(board)));
            orders.add(new Order(
                    "clear-marks-here",
                    WORDS.say("Clear all moved marks and trails"),
                    "",
                    () -> hand.act("clear-marks")));
            orders.add(new Order("find-here", WORDS.say("Find a piece"), "", tabs::openFinder));
        }
        if (!orders.isEmpty()) {
            EntryMenus.menu(orders).show(surface, at.x, at.y);
        }
    }

    /** Selects a piece and brings it into sight. */
    void goTo(ByHand.Lying lying) {
        String place = lying.place().id();
        String map = hand.landings
                .map(place)
                .filter(any -> !PileOrders.isPile(place))
                .orElse("");
        BoardView board = boards.stream()
                .filter(each -> each.map().id().equals(map))
                .findFirst()
                .orElse(null);
        if (board != null) {
            tabs.middle.bringForward(board);
            board.goTo(lying.piece());
            board.requestFocusInWindow();
        } else if (lying.place().role() != View.Role.HAND) {
            tabs.browse(place);
        }
        picking.select(board, List.of(lying.piece().handle()));
    }

    /** Says under the top line what can be done now. */
    void hint() {
        if (carrying.isCarrying()) {
            prompt.hint(WORDS.say(
                    "Alt: no snapping. Shift: face down, or under a pile. Arrows and Enter also work; Esc lets go."));
        } else if (measuring) {
            String reading = marking.reading();
            prompt.hint(
                    reading.isEmpty() ? WORDS.say("Drag on the map to measure. Esc puts the ruler away.") : reading);
        } else if (isByHand()) {
            prompt.hint(
                    !hand.isLive()
                            ? " "
                            : hand.selected().isEmpty()
                                    ? WORDS.say(
                                            "Drag anything, and right-click it for its menu. Drag with the right button to pan.")
                                    : WORDS.say(
                                            "{0} selected. Drag, right-click or press a key; Shift adds more.",
                                            hand.selected().size()));
        }
    }

    /** The entries of the menu for what is at a point. */
    List<Order> orders(Surface surface, Hit hit, Point at) {
        return picking.orders(surface, hit, at, () -> hold(surface, at));
    }

    /** Picks up without a button held. The arrows or the mouse then carry it, and Enter or a click drops it. */
    private void hold(Surface surface, Point at) {
        Cargo.lift(hand, surface, at)
                .ifPresent(cargo -> board().ifPresent(board -> {
                    board.fan(null);
                    carrying.lift(cargo, board, board.equals(surface) ? at : board.middle());
                    board.requestFocusInWindow();
                }));
    }
}
