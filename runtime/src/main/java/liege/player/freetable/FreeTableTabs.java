package liege.player.freetable;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import liege.engine.View;
import liege.model.Table;
import liege.player.board.BoardView;
import liege.player.board.GameDisplay;
import liege.player.board.TrayRack;
import liege.seat.TrayPlaces;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The tabs of the free table: maps, charts and notes in the middle, and trays, palette and search at the side. */
public final class FreeTableTabs {
    private static final Words WORDS = Words.of(FreeTableTabs.class);

    public final MapTabs middle = new MapTabs();
    public final JTabbedPane side = MapTabs.tabs("side");
    private final FreeTableControls free;
    private final List<BoardView> boards;
    private final PiecePalette palette;
    private final PieceFinder finder;
    private @Nullable PileBrowser browser;
    private @Nullable String seat;

    /** Without maps, the trays are in the middle. */
    FreeTableTabs(FreeTableControls free, List<BoardView> boards, TrayRack trays) {
        this.free = free;
        this.boards = boards;
        GameDisplay kit = free.kit;
        boards.forEach(board -> middle.addTab(board.getAccessibleContext().getAccessibleName(), board));
        JPanel things = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));
        if (!kit.module().tracks().isEmpty()) {
            things.add(
                    Widgets.narrow(new CountersPanel(kit, free.hand)),
                    boards.isEmpty() ? "w 0:0, h 0:0, pushy, growy" : "w 0:0, h 0:pref:60%");
        }
        JLabel hint = Widgets.styled(
                new JLabel(WORDS.say("Other hands and lost pieces show here.")), "foreground: $Liege.quiet");
        if (boards.isEmpty()) {
            middle.addTab(WORDS.say("Table"), Widgets.scrolling(trays));
        } else {
            things.add(hint, "wmin 0, gap 12 4 10 0, hidemode 3");
            things.add(Widgets.scrolling(trays), "w 0:0, h 0:0, pushy, growy");
        }
        if (ChartsPanel.hasCharts(kit.module())) {
            middle.addTab(WORDS.say("Charts"), new ChartsPanel(kit));
        }
        middle.addTab(WORDS.say("Notes"), new NotesPanel(free.hand));
        palette = new PiecePalette(free);
        finder = new PieceFinder(free);
        if (things.getComponentCount() > 0) {
            side.addTab(WORDS.say("Table"), things);
        }
        side.addTab(WORDS.say("Palette"), palette);
        side.addTab(WORDS.say("Find"), finder);
        if (kit.module().tracks().isEmpty()
                && TrayPlaces.of(free.hand.view(), kit).isEmpty()) {
            side.setSelectedComponent(palette);
        }
        free.hand.watch(() -> hint.setVisible(trays.isEmpty()));
    }

    /** Catches up with a new view. What one seat was looking through is closed for the next. */
    void show(View view) {
        if (!Objects.equals(seat, view.seat())) {
            closeBrowser();
            finder.search.setText("");
        }
        if (!Objects.equals(seat, view.seat())) {
            showHand(view.seat());
        }
        seat = view.seat();
        Stream.of(palette, finder, browser).filter(Objects::nonNull).forEach(PieceList::refresh);
    }

    /** A map that is the seat's hand stays in sight under the others. */
    private void showHand(@Nullable String owner) {
        List<BoardView> hands = boards.stream()
                .filter(board -> free.kit
                        .module()
                        .table()
                        .mat(board.map().id())
                        .filter(Table.Mat::hand)
                        .isPresent())
                .toList();
        if (!hands.isEmpty() && boards.size() > hands.size()) {
            middle.dock(hands.stream()
                    .filter(board -> free.kit.module().table().seesAll(owner)
                            || free.hand
                                    .landings
                                    .holder(owner + ".hand")
                                    .equals(board.map().id() + Table.GROUND))
                    .toList());
        }
    }

    public void openPalette() {
        open(palette);
    }

    public void openFinder() {
        open(finder);
    }

    void browse(String place) {
        closeBrowser();
        PileBrowser opened = new PileBrowser(free, place, this::closeBrowser);
        browser = opened;
        side.addTab(free.hand.kit.names().place(place), opened);
        open(opened);
    }

    private void open(PieceList shelf) {
        side.setSelectedComponent(shelf);
        shelf.search.selectAll();
        shelf.search.requestFocusInWindow();
    }

    private void closeBrowser() {
        if (browser != null) {
            side.remove(browser);
            side.setSelectedIndex(0);
            browser = null;
        }
    }
}
