package liege.player.freetable;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import liege.player.board.BoardView;
import liege.seat.MenuEntry;
import liege.text.Words;
import liege.ui.Theme;
import liege.ui.Widgets;

/** The maps, charts and notes. Any of them can go to a second row of tabs, so that two show at once. */
public final class MapTabs extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(MapTabs.class);
    private static final double FIRST_SHARE = 0.62;
    private static final double DOCKED_SHARE = 0.72;

    private final JTabbedPane first = tabs("maps");
    private final JTabbedPane second = tabs("second-maps");
    private final JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, first, null);
    private final transient Map<JComponent, String> titles = new LinkedHashMap<>();

    MapTabs() {
        super(new BorderLayout());
        split.setResizeWeight(FIRST_SHARE);
        split.setDividerSize(0);
        add(split);
        for (JTabbedPane tabs : List.of(first, second)) {
            tabs.setMinimumSize(new Dimension());
            tabs.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    int tab = tabs.indexAtLocation(event.getX(), event.getY());
                    if (tab >= 0 && (event.isPopupTrigger() || event.getButton() == MouseEvent.BUTTON3)) {
                        EntryMenus.menu(placings((JComponent) tabs.getComponentAt(tab)))
                                .show(tabs, event.getX(), event.getY());
                    }
                }
            });
        }
    }

    static JTabbedPane tabs(String name) {
        JTabbedPane tabs = Theme.tabs();
        tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        tabs.setName(name);
        return Widgets.styled(tabs, "tabHeight: 28; maximumTabWidth: 220");
    }

    void addTab(String title, JComponent page) {
        titles.put(page, title);
        first.addTab(title, null, page, hint());
    }

    void bringForward(Component page) {
        (second.indexOfComponent(page) >= 0 ? second : first).setSelectedComponent(page);
    }

    /** A map that shows. */
    Optional<BoardView> board() {
        return Stream.of(first.getSelectedComponent(), second.getSelectedComponent())
                .filter(BoardView.class::isInstance)
                .map(BoardView.class::cast)
                .findFirst();
    }

    /** An entry for each tab, and the places that the one in front can go to. */
    public List<MenuEntry> orders() {
        List<MenuEntry> orders = new ArrayList<>(placings((JComponent) first.getSelectedComponent()));
        orders.add(MenuEntry.GAP);
        titles.forEach((page, title) -> orders.add(new MenuEntry("tab:" + title, title, "", () -> bringForward(page))));
        return orders;
    }

    private List<MenuEntry> placings(JComponent page) {
        List<MenuEntry> orders = new ArrayList<>();
        String title = titles.getOrDefault(page, "");
        if (first.getTabCount() > 1 || second.indexOfComponent(page) >= 0) {
            orders.add(new MenuEntry(
                    "show-below", WORDS.say("Show {0} below", title), "", () -> part(page, JSplitPane.VERTICAL_SPLIT)));
            orders.add(new MenuEntry(
                    "show-beside",
                    WORDS.say("Show {0} at the side", title),
                    "",
                    () -> part(page, JSplitPane.HORIZONTAL_SPLIT)));
        }
        if (second.getTabCount() > 0) {
            orders.add(new MenuEntry("show-one", WORDS.say("Show one at a time"), "", this::join));
        }
        return orders;
    }

    private void part(JComponent page, int orientation) {
        if (second.indexOfComponent(page) < 0) {
            second.addTab(titles.get(page), null, page, hint());
            first.setSelectedIndex(0);
        }
        second.setSelectedComponent(page);
        split.setOrientation(orientation);
        split.setBottomComponent(second);
        split.setDividerSize(7);
        split.setDividerLocation(FIRST_SHARE);
    }

    /** Has just these show below the others, in a strip. */
    void dock(List<? extends JComponent> pages) {
        join();
        Component front = first.getSelectedComponent();
        pages.forEach(page -> part(page, JSplitPane.VERTICAL_SPLIT));
        bringForward(front);
        split.setResizeWeight(DOCKED_SHARE);
        SwingUtilities.invokeLater(() -> split.setDividerLocation(pages.isEmpty() ? 1 : DOCKED_SHARE));
    }

    private void join() {
        Component front = first.getSelectedComponent();
        first.removeAll();
        titles.forEach((page, title) -> first.addTab(title, null, page, hint()));
        first.setSelectedComponent(front);
        split.setBottomComponent(null);
        split.setDividerSize(0);
    }

    private static String hint() {
        return WORDS.say("Right-click to show two tabs at once");
    }
}
