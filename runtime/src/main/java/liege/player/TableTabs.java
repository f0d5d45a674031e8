package liege.player;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import liege.engine.View;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The tabs of the free table: maps, charts and notes in the middle, and trays, palette and search at the side. */
final class TableTabs {
    private static final Words WORDS = Words.of(TableTabs.class);

    final JTabbedPane middle = tabs("maps");
    final JTabbedPane side = tabs("side");
    private final FreeTable free;
    private final Palette palette;
    private final Finder finder;
    private @Nullable Browser browser;
    private @Nullable String seat;

    /** Without maps, the trays are in the middle. */
    TableTabs(FreeTable free, List<BoardView> boards, TrayRack trays) {
        this.free = free;
        Kit kit = free.hand.kit;
        boards.forEach(board -> middle.addTab(board.getAccessibleContext().getAccessibleName(), board));
        JPanel things = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));
        if (!kit.module().tracks().isEmpty()) {
            things.add(
                    Kit.narrow(new Counters(free.hand)),
                    boards.isEmpty() ? "w 0:0, h 0:0, pushy, growy" : "w 0:0, h 0:pref:60%");
        }
        JLabel hint = Kit.styled(
                new JLabel(WORDS.say("Other hands and what is out of play show here.")), "foreground: $Liege.quiet");
        if (boards.isEmpty()) {
            middle.addTab(WORDS.say("Table"), Kit.scrolling(trays));
        } else {
            things.add(hint, "wmin 0, gap 12 4 10 0, hidemode 3");
            things.add(Kit.scrolling(trays), "w 0:0, h 0:0, pushy, growy");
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

    /** An entry for each tab in the middle. */
    List<Order> orders() {
        return IntStream.range(0, middle.getTabCount())
                .mapToObj(
                        tab -> new Order("tab:" + tab, middle.getTitleAt(tab), "", () -> middle.setSelectedIndex(tab)))
                .toList();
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

    private static JTabbedPane tabs(String name) {
        JTabbedPane tabs = new JTabbedPane(SwingConstants.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
        tabs.setName(name);
        return Kit.styled(tabs, "tabHeight: 28; maximumTabWidth: 220");
    }
}
