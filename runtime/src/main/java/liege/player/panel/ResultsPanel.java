package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import liege.engine.View;
import liege.player.board.FloatingPanel;
import liege.player.board.GameDisplay;
import liege.player.board.HoverPreview;
import liege.seat.FoldedLog;
import liege.seat.UnseenResults;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The rolls that the viewer has yet to see. They stay until they are put away or it decides something, and block nothing. */
public final class ResultsPanel {
    private static final Words WORDS = Words.of(ResultsPanel.class);
    private static final int WIDTH = 300;
    private static final int DIE = 30;

    private final GameDisplay kit;
    private final HoverPreview preview;
    private final UnseenResults unseen = new UnseenResults();
    private final JPanel panel = new FloatingPanel("insets 8, wrap, gap 4, fill");
    private final JPanel lines = new JPanel(new MigLayout("insets 0, gap 0, wrap"));
    private @Nullable View view;
    private List<View.Line> shown = List.of();

    public ResultsPanel(GameDisplay kit, HoverPreview preview) {
        this.preview = preview;
        this.kit = kit;
        panel.setName("results");
        panel.setVisible(false);
        panel.getAccessibleContext().setAccessibleName(WORDS.say("Results"));
        // Clicks on it must not reach the board beneath.
        panel.addMouseListener(new MouseAdapter() {});
        JScrollPane pane = Widgets.narrow(lines);
        panel.add(pane, "h 0:pref:pref, w " + (WIDTH + 10) + "!");
        panel.add(Widgets.button("results-seen", WORDS.say("Seen"), this::putAway), "right");
    }

    public JPanel panel() {
        return panel;
    }

    /** In a replay, only the last step's results show. */
    public void show(View now, boolean replaying) {
        if (replaying) {
            unseen.forget();
        } else if (view != null && view.seat() == null && now.seat() != null) {
            // All looked at the table while the curtain was down.
            unseen.markSeen(view);
        }
        view = now;
        list(unseen.in(now));
    }

    public void putAway() {
        if (view != null) {
            unseen.markSeen(view);
        }
        list(List.of());
    }

    private void list(List<View.Line> results) {
        if (results.equals(shown)) {
            return;
        }
        shown = results;
        lines.removeAll();
        for (View.Line line : results) {
            JPanel row = new LogLinePanel(
                    kit, new FoldedLog.Row(0, line, List.of(), false, true), UIScale.scale(WIDTH), DIE);
            row.addMouseListener(new MouseAdapter() {
                @Override
                public void mouseEntered(MouseEvent event) {
                    preview.line(kit, line.detail(), row, new Rectangle(row.getSize()));
                }

                @Override
                public void mouseExited(MouseEvent event) {
                    preview.hide();
                }
            });
            lines.add(row);
        }
        panel.setVisible(!results.isEmpty());
        panel.revalidate();
        SwingUtilities.invokeLater(() -> lines.scrollRectToVisible(new Rectangle(0, lines.getHeight() - 1, 1, 1)));
    }
}
