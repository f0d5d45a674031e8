package liege.player.freetable;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import liege.engine.View;
import liege.model.Pose;
import liege.player.board.DialogPrompts;
import liege.seat.DraggedPieces;
import liege.seat.PieceMenu;
import liege.table.PieceLook;
import liege.table.PieceSpot;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A list of pieces with their pictures, narrowed by what is typed above it. Pieces can be carried off it. */
abstract class PieceList extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PieceList.class);

    final transient FreeTableControls free;
    final JTextField search = new JTextField();
    final JList<Item> list = new JList<>();
    private final JLabel empty = Widgets.styled(new JLabel("", SwingConstants.CENTER), "foreground: $Liege.quiet");
    private final int side;
    private transient List<Item> shown = List.of();

    /**
     * One entry.
     *
     * @param piece null for a kind in the palette
     * @param count the number on its corner; below 0 for a kind that has run out
     */
    record Item(PieceLook look, View.@Nullable Piece piece, String text, int count) {
        /** The count of an entry that is only the title of those below it. */
        static final int HEADING = Integer.MIN_VALUE;

        @Override
        public String toString() {
            return text;
        }
    }

    /** Pictures of the size {@code side} stand in rows over their names, or in a column beside them if they are small. */
    PieceList(FreeTableControls free, String name, String title, int side) {
        super(new MigLayout("insets 8 8 0 8, gap 6, fill, wrap, hidemode 3", "[fill]"));
        this.free = free;
        this.side = side;
        search.setName(name + "-search");
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, WORDS.say("Search by name"));
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        search.getAccessibleContext().setAccessibleName(title + ": " + WORDS.say("Search by name"));
        search.addCaretListener(event -> refresh());
        search.addActionListener(event -> enter());
        search.registerKeyboardAction(event -> enter(), KeyStroke.getKeyStroke("DOWN"), WHEN_FOCUSED);
        list.setName(name);
        list.getAccessibleContext().setAccessibleName(title);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setLayoutOrientation(side > 40 ? JList.HORIZONTAL_WRAP : JList.VERTICAL);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(UIScale.scale(side > 64 ? 100 : 75));
        list.setFixedCellHeight(UIScale.scale(side + (side > 40 ? 46 : 10)));
        list.setCellRenderer(new Cell());
        list.registerKeyboardAction(
                event -> selected().ifPresent(this::choose), KeyStroke.getKeyStroke("ENTER"), WHEN_FOCUSED);
        for (String key : List.of("CONTEXT_MENU", "shift F10")) {
            list.registerKeyboardAction(
                    event -> selected().ifPresent(item -> menu(item, list.indexToLocation(list.getSelectedIndex()))),
                    KeyStroke.getKeyStroke(key),
                    WHEN_FOCUSED);
        }
        list.setAutoscrolls(false);
        Dragging dragging = new Dragging();
        list.addMouseListener(dragging);
        list.addMouseMotionListener(dragging);
        ToolTipManager.sharedInstance().registerComponent(list);
        add(search, "wmin 0");
        add(empty, "wmin 0, gaptop 12");
        add(Widgets.scrolling(list), "w 0:0, h 0:0, pushy, growy");
        addHierarchyListener(event -> refresh());
    }

    /** The entries that fit a search. */
    abstract List<Item> items(Predicate<String> fits, boolean searching);

    /** The place that a piece dropped here goes to: empty for its own deck or supply, and null for none. */
    abstract @Nullable String takes();

    /** What Enter does: unless overridden, picks it up over the map. */
    void choose(Item item) {
        free.board().ifPresent(board -> {
            free.carrying.lift(cargo(item), board, board.middle());
            board.requestFocusInWindow();
        });
    }

    /** Catches up with the view, if it shows. */
    final void refresh() {
        if (!isShowing()) {
            return;
        }
        List<String> words = List.of(folded(search.getText()).split("\\s+", -1));
        boolean searching = !search.getText().isBlank();
        List<Item> now = items(text -> !searching || words.stream().allMatch(folded(text)::contains), searching);
        empty.setText(searching ? WORDS.say("Nothing has that name.") : WORDS.say("There is nothing to show here."));
        empty.setVisible(now.isEmpty());
        if (!now.equals(shown)) {
            int index = now.size() == shown.size() ? list.getSelectedIndex() : -1;
            shown = now;
            list.setListData(now.toArray(Item[]::new));
            list.setSelectedIndex(index);
        }
    }

    private Optional<Item> selected() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    private void enter() {
        list.setSelectedIndex(0);
        list.requestFocusInWindow();
    }

    private void menu(Item item, Point at) {
        if (item.piece() != null && free.hand.isLive()) {
            EntryMenus.menu(new PieceMenu(
                                    free.hand, new DialogPrompts(list, free.hand.kit.names()), List.of(item.piece()))
                            .all(List.of()))
                    .show(list, at.x, at.y);
        }
    }

    private DraggedPieces cargo(Item item) {
        return DraggedPieces.loose(item.piece() == null ? "" : item.piece().handle(), spot(item, 0, 0), 1);
    }

    private PieceSpot spot(Item item, int x, int y) {
        Rectangle2D room = new Rectangle2D.Double(x, y, pictureWidth(), UIScale.scale(side));
        return new PieceSpot(
                "",
                Stream.ofNullable(item.piece()).toList(),
                item.look(),
                free.hand.kit.pieces().fitted(item.look(), room),
                Math.max(0, item.count()),
                item.piece() == null
                        ? Pose.PLAIN
                        : item.piece().pose().turned(0).labelled(""));
    }

    private int pictureWidth() {
        return UIScale.scale(Math.min(side, 88));
    }

    private static String folded(String text) {
        return Normalizer.normalize(text.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "");
    }

    private final class Dragging extends MouseAdapter {
        private Point pressed = new Point();
        private @Nullable Item item;
        private boolean lifted;

        @Override
        public void mousePressed(MouseEvent event) {
            // The list's own listener, which each theme puts back, would move the selection along with the piece.
            Stream.of(list.getMouseMotionListeners())
                    .filter(listener -> !(listener instanceof ToolTipManager || listener instanceof Dragging))
                    .forEach(list::removeMouseMotionListener);
            free.carrying.cancel();
            pressed = event.getPoint();
            lifted = false;
            int index = list.locationToIndex(pressed);
            item = index >= 0
                            && list.getCellBounds(index, index).contains(pressed)
                            && shown.get(index).count() != Item.HEADING
                    ? shown.get(index)
                    : null;
            if (item != null && (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger())) {
                list.setSelectedIndex(index);
                menu(item, pressed);
                item = null;
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (item != null && !lifted && event.getPoint().distance(pressed) > UIScale.scale(5)) {
                lifted = true;
                free.carrying.lift(cargo(item), list, pressed);
            }
            free.carrying.move(event);
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (lifted) {
                free.carrying.move(event);
                if (free.carrying
                        .drop()
                        .filter(drop -> drop.over().equals(PieceList.this))
                        .isPresent()) {
                    free.carrying.cancel();
                }
                free.carrying.letGo();
            } else if (item != null && (takes() == null || event.getClickCount() == 2)) {
                choose(item);
            }
        }
    }

    private final class Cell extends DefaultListCellRenderer implements Icon {
        private static final long serialVersionUID = 1L;

        private transient @Nullable Item item;

        @Override
        public Component getListCellRendererComponent(
                JList<?> owner, Object value, int index, boolean chosen, boolean focused) {
            super.getListCellRendererComponent(owner, value, index, chosen, focused);
            item = (Item) value;
            setIcon(this);
            setToolTipText(item.text());
            setEnabled(true);
            if (side > 40) {
                setHorizontalAlignment(CENTER);
                setBorder(null);
                setText("");
                getAccessibleContext().setAccessibleName(item.text());
                setFont(owner.getFont().deriveFont(owner.getFont().getSize2D() * 0.85f));
            } else if (item.count() == Item.HEADING) {
                setIcon(null);
                setFont(owner.getFont().deriveFont(Font.BOLD));
            } else {
                setIconTextGap(UIScale.scale(10));
            }
            return this;
        }

        @Override
        public void paintIcon(Component owner, Graphics surface, int x, int y) {
            if (item != null) {
                Graphics2D g = Widgets.smooth(surface);
                g.setComposite(AlphaComposite.SrcOver.derive(item.count() < 0 ? 0.3f : 1));
                spot(item, x + (getIconWidth() - pictureWidth()) / 2, y + UIScale.scale(side > 40 ? 8 : 0))
                        .paint(g, free.hand.kit.pieces());
                if (side > 40) {
                    caption(g, item.text(), x, y + UIScale.scale(side + 10));
                }
                g.dispose();
            }
        }

        /** Two lines under the picture. */
        private void caption(Graphics2D g, String text, int x, int y) {
            FontMetrics font = g.getFontMetrics(getFont());
            List<String> lines = Widgets.wrap(text, font, getIconWidth());
            g.setColor(getForeground());
            for (int i = 0; i < Math.min(2, lines.size()); i++) {
                String line = BasicGraphicsUtils.getClippedString(
                        this,
                        font,
                        i == 0 ? lines.get(0) : String.join(" ", lines.subList(1, lines.size())),
                        getIconWidth());
                BasicGraphicsUtils.drawString(
                        this,
                        g,
                        line,
                        x + (getIconWidth() - font.stringWidth(line)) / 2f,
                        y + font.getAscent() + i * font.getHeight());
            }
        }

        @Override
        public int getIconWidth() {
            return side > 40 ? list.getFixedCellWidth() - UIScale.scale(4) : pictureWidth();
        }

        @Override
        public int getIconHeight() {
            return side > 40 ? list.getFixedCellHeight() : UIScale.scale(side);
        }
    }
}
