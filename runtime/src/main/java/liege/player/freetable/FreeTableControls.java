package liege.player.freetable;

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
import liege.player.board.BoardView;
import liege.player.board.GameDisplay;
import liege.player.board.HoverPreview;
import liege.player.board.PieceSurface;
import liege.player.board.TrayRack;
import liege.player.panel.PromptBar;
import liege.seat.DraggedPieces;
import liege.seat.FreeTablePicker;
import liege.seat.FreeTableSeat;
import liege.seat.Hit;
import liege.seat.MapDistances;
import liege.seat.MenuEntry;
import liege.seat.PileMenu;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** The controls of the free table, put together around the surfaces of a {@link liege.player.screen.TablePane}. It knows views, and no game. */
public final class FreeTableControls {
    private static final Words WORDS = Words.of(FreeTableControls.class);

    final GameDisplay kit;
    public final FreeTableSeat hand;
    public final DragLayer carrying;
    public final RulerLayer marking;
    final FreeTablePicker picking;
    final HoverPreview preview;
    final TableSounds sounds;
    public final FreeTableBar bar;
    public final FreeTableTabs tabs;
    private final List<PieceSurface> surfaces;
    private final List<BoardView> boards;
    private final PromptBar prompt;
    private final FreeTableMouse mouse = new FreeTableMouse(this);
    private final Runnable switched;
    private boolean chosenByHand;
    private boolean measuring;

    /** Whether the ruler is a line of sight, which the others are shown. */
    private boolean sighting;

    private boolean bare;

    /**
     * What it works on.
     *
     * @param all holds everything that can be dropped on
     * @param switched lets go of whatever was being chosen by the rules
     */
    public record Parts(
            List<PieceSurface> surfaces,
            List<BoardView> boards,
            TrayRack trays,
            PromptBar prompt,
            HoverPreview preview,
            JComponent all,
            JMenu menu,
            Runnable switched) {}

    public FreeTableControls(GameDisplay kit, View first, Parts parts, Consumer<String> act) {
        surfaces = parts.surfaces();
        boards = parts.boards();
        prompt = parts.prompt();
        preview = parts.preview();
        switched = parts.switched();
        this.kit = kit;
        sounds = new TableSounds(kit.files());
        hand = new FreeTableSeat(kit, first, act, prompt::refuse);
        MapDistances distances = new MapDistances(hand.landings);
        carrying = new DragLayer(hand, distances, parts.all());
        marking = new RulerLayer(distances);
        tabs = new FreeTableTabs(this, boards, parts.trays());
        picking = new FreeTablePicker(hand, tabs::browse);
        bar = new FreeTableBar(this);
        new FreeTableMenu(this, bar, tabs).fill(parts.menu());
        FreeTableKeys keys = new FreeTableKeys(this, mouse);
        for (PieceSurface surface : surfaces) {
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
                .filter(stack -> Collections.disjoint(FreeTableSeat.handles(stack.pieces()), hand.selected()))
                .isPresent()) {
            board.fan(null);
        }
    }

    /** Takes a view that the surfaces show already. */
    public void show(View now, boolean replaying) {
        boolean otherSeat = !Objects.equals(hand.view().seat(), now.seat());
        Tabletop before = hand.view().table();
        hand.show(now, replaying);
        lookAtPointers(before, now);
        Tabletop table = now.table();
        if (before != null && table != null && !replaying && !otherSeat) {
            sounds.play(before, table);
        }
        carrying.landed();
        if (otherSeat || !hand.isLive()) {
            carrying.cancel();
        }
        if (otherSeat) {
            MenuSelectionManager.defaultManager().clearSelectedPath();
        }
        tabs.show(now);
    }

    /** Brings what another seat has just pointed at into view. */
    private void lookAtPointers(@Nullable Tabletop before, View now) {
        Tabletop table = now.table();
        for (Tabletop.Pointer pointer :
                table == null || before == null ? List.<Tabletop.Pointer>of() : table.pointers()) {
            if (before != null
                    && !before.pointers().contains(pointer)
                    && !pointer.seat().equals(now.seat())
                    && !carrying.isCarrying()) {
                boards.stream()
                        .filter(board -> board.map().id().equals(pointer.map()))
                        .forEach(board -> {
                            tabs.middle.bringForward(board);
                            board.reveal(Objects.requireNonNullElse(pointer.to(), pointer.from()));
                        });
            }
        }
    }

    boolean isSighting() {
        return sighting;
    }

    void setSighting(boolean now) {
        setMeasuring(now);
        sighting = now;
        hand.notifyWatchers();
    }

    /** Shows the others the ruler as it lies, and takes it away, since they and this seat now see the line itself. */
    void shareRuler() {
        marking.share(hand);
        marking.end();
    }

    boolean isBare() {
        return bare;
    }

    void setBare(boolean now) {
        bare = now;
        picking.select(null, List.of());
        boards.forEach(board -> board.setBare(now));
    }

    /** Whether the mouse and keys move pieces freely, and do not choose among the rules' actions. */
    public boolean isByHand() {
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
        sighting = false;
        marking.end();
        hand.notifyWatchers();
    }

    /** Lays the ruler down at the selection, or in the middle of the map, for the arrow keys to stretch. */
    void measureFromSelection() {
        setMeasuring(!measuring);
        board().filter(any -> measuring).ifPresent(board -> {
            Point from = board.targets().stream()
                    .filter(target -> !Collections.disjoint(
                            FreeTableSeat.handles(target.hit().pieces()), hand.selected()))
                    .findFirst()
                    .map(PieceSurface.Target::centre)
                    .orElse(board.middle());
            marking.begin(board, from, true);
            board.requestFocusInWindow();
        });
    }

    /** Lets go of everything. */
    public void cancel() {
        mouse.cancel();
        carrying.cancel();
        picking.select(null, List.of());
        setMeasuring(false);
    }

    /** The map in front, after bringing the first one there if a chart or the notes were. */
    public Optional<BoardView> board() {
        if (!boards.isEmpty() && tabs.middle.board().isEmpty()) {
            tabs.middle.bringForward(boards.get(0));
        }
        return tabs.middle.board();
    }

    void menu(PieceSurface surface, Hit hit, Point at) {
        preview.hide();
        picking.grasp(surface, hit);
        List<MenuEntry> orders = new ArrayList<>(orders(surface, hit, at));
        if (hit.pieces().isEmpty() && !PileMenu.isPile(hit.place()) && surface instanceof BoardView board) {
            orders.add(MenuEntry.GAP);
            orders.add(new MenuEntry("select-all", WORDS.say("Select all"), "ctrl A", () -> picking.selectAll(board)));
            orders.add(new MenuEntry(
                    "clear-marks-here",
                    WORDS.say("Clear all moved marks and trails"),
                    "",
                    () -> hand.act("clear-marks")));
            orders.add(new MenuEntry("find-here", WORDS.say("Find a piece"), "", tabs::openFinder));
        }
        if (!orders.isEmpty()) {
            EntryMenus.menu(orders).show(surface, at.x, at.y);
        }
    }

    /** Selects a piece and brings it into sight. */
    void goTo(FreeTableSeat.Lying lying) {
        String place = lying.place().id();
        String map =
                hand.landings.map(place).filter(any -> !PileMenu.isPile(place)).orElse("");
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
    public void hint() {
        if (carrying.isCarrying()) {
            prompt.hint(WORDS.say(
                    "Alt: no snapping. Shift: face down, or under a pile. Arrows and Enter also work; Esc lets go."));
        } else if (bare) {
            prompt.hint(WORDS.say("The pieces are hidden, on this screen only."));
        } else if (sighting) {
            prompt.hint(WORDS.say("Drag on the map to show everybody a line of sight. Esc puts it away."));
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
    List<MenuEntry> orders(PieceSurface surface, Hit hit, Point at) {
        return picking.orders(surface, hit, at, () -> hold(surface, at));
    }

    /** Picks up without a button held. The arrows or the mouse then carry it, and Enter or a click drops it. */
    private void hold(PieceSurface surface, Point at) {
        DraggedPieces.lift(hand, surface, at)
                .ifPresent(cargo -> board().ifPresent(board -> {
                    board.fan(null);
                    carrying.lift(cargo, board, board.equals(surface) ? at : board.middle());
                    board.requestFocusInWindow();
                }));
    }
}
