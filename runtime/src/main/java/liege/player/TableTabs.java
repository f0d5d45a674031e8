package liege.player;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import liege.engine.View;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The tabs of the free table: maps, charts and notes in the middle, and trays, palette and search at the side. */
final class TableTabs {
    private static final Words WORDS = Words.of(TableTabs.class);

    final MapTabs middle = new MapTabs();
    final JTabbedPane side = MapTabs.tabs("side");
    private final FreeTable free;
    private final Palette palette;
    private final Finder finder;
    private @Nullable Browser browser;
    private @Nullable String seat;

    /** Without maps, the trays are in the middle. */
    TableTabs(FreeTable free, List<BoardView> boards, TrayRack trays) {
        this.free = free;
        Kit kit = free.kit;
        boards.forEach(board -> middle.addTab(board.getAccessibleContext().getAccessibleName(), board));
        JPanel things = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));
        if (!kit.module().tracks().isEmpty()) {
            things.add(
                    Widgets.narrow(new Counters(kit, free.hand)),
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
        if (!kit.module().table().charts().isEmpty()) {
            middle.addTab(WORDS.say("Charts"), new Charts(kit));
        }
        middle.addTab(WORDS.say("Notes"), new Notes(free.hand));
        palette = new Palette(free);
        finder = new Finder(free);
        if (things.getComponentCount() > 0) {
            side.addTab(WORDS.say("Table"), things);
        }
        side.addTab(WORDS.say("Palette"), palette);
        side.addTab(WORDS.say("Find"), finder);
        if (kit.module().tracks().isEmpty()
                && TrayRack.placesOf(free.hand.view(), kit).isEmpty()) {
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
        seat = view.seat();
        Stream.of(palette, finder, browser).filter(Objects::nonNull).forEach(Shelf::refresh);
    }

    void openPalette() {
        open(palette);
    }

    void openFinder() {
        open(finder);
    }

    void browse(String place) {
        closeBrowser();
        Browser opened = new Browser(free, place, this::closeBrowser);
        browser = opened;
        side.addTab(free.hand.kit.names().place(place), opened);
        open(opened);
    }

    private void open(Shelf shelf) {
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
