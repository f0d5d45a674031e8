package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.font.TextAttribute;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import liege.engine.View;
import liege.player.board.GameDisplay;
import liege.player.rulebook.RulebookHtml;
import liege.table.Colours;
import liege.table.PieceLook;
import liege.text.Words;
import liege.ui.Widgets;

/** The log. Pointing at a line, or selecting it, lights the spaces that it names. */
public final class LogList extends JList<View.Line> {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(LogList.class);
    private static final int PAD = 4;
    private static final int THUMBNAIL = 30;
    private static final int MOST_THUMBNAILS = 3;

    private final transient GameDisplay kit;
    private final DefaultListModel<View.Line> lines = new DefaultListModel<>();
    private final transient Map<View.Line, List<String>> wrapped = new HashMap<>();

    public LogList(GameDisplay kit, Consumer<List<String>> note) {
        this.kit = kit;
        setName("log");
        setModel(lines);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new Row());
        getAccessibleContext().setAccessibleName(WORDS.say("Log"));
        addListSelectionListener(event -> note.accept(spaces(getSelectedIndex())));
        MouseAdapter hover = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                int row = locationToIndex(event.getPoint());
                if (row >= 0 && getCellBounds(row, row).contains(event.getPoint())) {
                    setSelectedIndex(row);
                } else {
                    clearSelection();
                }
                setCursor(Cursor.getPredefinedCursor(rule().isPresent() ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                openRule();
            }

            @Override
            public void mouseExited(MouseEvent event) {
                clearSelection();
            }
        };
        registerKeyboardAction(event -> openRule(), KeyStroke.getKeyStroke("ENTER"), WHEN_FOCUSED);
        addMouseListener(hover);
        addMouseMotionListener(hover);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                clearSelection();
            }
        });
        addComponentListener(new ComponentAdapter() {
            private int width;

            @Override
            public void componentResized(ComponentEvent event) {
                if (width != getWidth()) {
                    width = getWidth();
                    wrapped.clear();
                    // A list measures its rows again only when told of a new renderer.
                    setCellRenderer(new Row());
                }
            }
        });
    }

    public void show(List<View.Line> log) {
        int same = 0;
        while (same < Math.min(log.size(), lines.size()) && log.get(same).equals(lines.get(same))) {
            same++;
        }
        if (same < lines.size()) {
            lines.removeRange(same, lines.size() - 1);
        }
        if (same < log.size()) {
            lines.addAll(log.subList(same, log.size()));
            showLatest();
        }
    }

    public void showLatest() {
        SwingUtilities.invokeLater(() -> ensureIndexIsVisible(lines.size() - 1));
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    protected void paintComponent(Graphics surface) {
        super.paintComponent(surface);
        if (lines.isEmpty()) {
            Graphics2D g = Widgets.smooth(surface);
            g.setColor(UIManager.getColor("Liege.quiet"));
            g.drawString(WORDS.say("What happens will be listed here."), UIScale.scale(12), UIScale.scale(24));
            g.dispose();
        }
    }

    private Optional<String> rule() {
        return Optional.ofNullable(getSelectedValue())
                .flatMap(line -> kit.rulebook().cited(line.text()).stream().findFirst());
    }

    private void openRule() {
        rule().ifPresent(rule -> kit.rulebook().open(this, rule));
    }

    private List<String> spaces(int row) {
        return row < 0 || row >= lines.size() ? List.of() : lines.get(row).spaces();
    }

    private final class Row extends JPanel implements ListCellRenderer<View.Line> {
        private static final long serialVersionUID = 1L;

        private transient List<String> text = List.of();
        private transient List<View.Piece> shown = List.of();

        @Override
        public Component getListCellRendererComponent(
                JList<? extends View.Line> list, View.Line line, int row, boolean selected, boolean focused) {
            FontMetrics font = list.getFontMetrics(list.getFont());
            shown = line.shown()
                    .subList(0, Math.min(MOST_THUMBNAILS, line.shown().size()));
            int width =
                    Math.max(list.getWidth(), UIScale.scale(200)) - UIScale.scale(24 + shown.size() * (THUMBNAIL + 2));
            text = wrapped.computeIfAbsent(line, unused -> Widgets.wrap(line.text(), font, width));
            setFont(list.getFont());
            setForeground(list.getForeground());
            setBackground(Colours.mix(list.getBackground(), list.getForeground(), selected ? 0.14 : 0));
            getAccessibleContext().setAccessibleName(line.text());
            int height = Math.max(text.size() * font.getHeight(), shown.isEmpty() ? 0 : UIScale.scale(THUMBNAIL));
            setPreferredSize(new Dimension(1, height + 2 * UIScale.scale(PAD)));
            return this;
        }

        @Override
        protected void paintComponent(Graphics surface) {
            super.paintComponent(surface);
            Graphics2D g = Widgets.smooth(surface);
            FontMetrics font = getFontMetrics(getFont());
            int y = (getHeight() - text.size() * font.getHeight()) / 2 + font.getAscent();
            for (int i = 0; i < text.size(); i++) {
                java.text.AttributedString part = new java.text.AttributedString(text.get(i) + " ");
                part.addAttribute(TextAttribute.FONT, getFont());
                if (kit.rulebook().exists()) {
                    RulebookHtml.CITATION
                            .matcher(text.get(i))
                            .results()
                            .forEach(rule -> part.addAttribute(
                                    TextAttribute.FOREGROUND,
                                    UIManager.getColor("Component.linkColor"),
                                    rule.start(),
                                    rule.end()));
                }
                g.drawString(part.getIterator(), UIScale.scale(12), y + i * font.getHeight());
            }
            double side = UIScale.scale(THUMBNAIL);
            for (int i = 0; i < shown.size(); i++) {
                double x = getWidth() - UIScale.scale(8 + (shown.size() - i) * (THUMBNAIL + 2));
                kit.pieces()
                        .paint(
                                g,
                                PieceLook.of(shown.get(i)),
                                new Rectangle2D.Double(x, (getHeight() - side) / 2, side, side));
            }
            g.dispose();
        }
    }
}
