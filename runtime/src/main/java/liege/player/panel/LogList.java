package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import liege.engine.View;
import liege.player.board.GameDisplay;
import liege.player.board.HoverPreview;
import liege.seat.FoldedLog;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.Widgets;

/** The log, folded under its headings. Pointing at a line, or selecting it, lights its spaces and shows its cards or table. */
public final class LogList extends JList<FoldedLog.Row> {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(LogList.class);
    private static final int DIE = 20;

    private final transient GameDisplay kit;
    private final transient FoldedLog log = new FoldedLog();
    private final DefaultListModel<FoldedLog.Row> lines = new DefaultListModel<>();
    private final transient Map<FoldedLog.Row, LogLinePanel> laidOut = new HashMap<>();

    public LogList(GameDisplay kit, Consumer<List<String>> note, HoverPreview preview) {
        this.kit = kit;
        setName("log");
        setModel(lines);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        measureAgain();
        getAccessibleContext().setAccessibleName(WORDS.say("Log"));
        addListSelectionListener(event -> {
            Optional<View.Line> line = selected().map(FoldedLog.Row::line);
            note.accept(line.map(View.Line::spaces).orElse(List.of()));
            line.ifPresentOrElse(
                    shown -> preview.line(
                            kit, shown.detail(), this, getCellBounds(getSelectedIndex(), getSelectedIndex())),
                    preview::hide);
        });
        addPropertyChangeListener("UI", event -> measureAgain());
        MouseAdapter hover = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                int row = locationToIndex(event.getPoint());
                if (row >= 0 && getCellBounds(row, row).contains(event.getPoint())) {
                    setSelectedIndex(row);
                } else {
                    clearSelection();
                }
                setCursor(Cursor.getPredefinedCursor(
                        rule().isPresent()
                                        || selected()
                                                .filter(FoldedLog.Row::folds)
                                                .isPresent()
                                ? Cursor.HAND_CURSOR
                                : Cursor.DEFAULT_CURSOR));
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                // On a line that cites a rule, only the arrow folds.
                selected()
                        .filter(row -> row.folds() && (rule().isEmpty() || event.getX() < LogLinePanel.margin(row)))
                        .ifPresentOrElse(row -> fold(!row.open()), LogList.this::openRule);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                clearSelection();
            }
        };
        registerKeyboardAction(event -> openRule(), KeyStroke.getKeyStroke("ENTER"), WHEN_FOCUSED);
        registerKeyboardAction(event -> fold(false), KeyStroke.getKeyStroke("LEFT"), WHEN_FOCUSED);
        registerKeyboardAction(event -> fold(true), KeyStroke.getKeyStroke("RIGHT"), WHEN_FOCUSED);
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
                    measureAgain();
                }
            }
        });
    }

    public void show(List<View.Line> now) {
        log.show(now);
        if (listRows()) {
            showLatest();
        }
    }

    private void fold(boolean open) {
        int at = getSelectedIndex();
        selected().ifPresent(row -> {
            log.set(row, open);
            listRows();
            setSelectedIndex(at);
        });
    }

    /** Brings the rows up to date, and says whether any is new. */
    private boolean listRows() {
        List<FoldedLog.Row> rows = log.rows();
        int same = 0;
        while (same < Math.min(rows.size(), lines.size()) && rows.get(same).equals(lines.get(same))) {
            same++;
        }
        if (same < lines.size()) {
            lines.removeRange(same, lines.size() - 1);
            laidOut.keySet().retainAll(new HashSet<>(rows));
        }
        lines.addAll(rows.subList(same, rows.size()));
        return same < rows.size();
    }

    /** A list measures its rows again only when told of a new renderer. */
    private void measureAgain() {
        laidOut.clear();
        setCellRenderer((list, row, index, selected, focused) -> {
            LogLinePanel panel = laidOut.computeIfAbsent(
                    row, unused -> new LogLinePanel(kit, row, Math.max(getWidth(), UIScale.scale(200)), DIE));
            panel.setForeground(getForeground());
            panel.setBackground(Colours.mix(getBackground(), getForeground(), selected ? 0.14 : 0));
            return panel;
        });
    }

    private Optional<FoldedLog.Row> selected() {
        return Optional.ofNullable(getSelectedValue());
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
        return selected()
                .flatMap(row -> kit.rulebook().cited(row.line().text()).stream().findFirst());
    }

    private void openRule() {
        rule().ifPresent(rule -> kit.rulebook().open(this, rule));
    }
}
