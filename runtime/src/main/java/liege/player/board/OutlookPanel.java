package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.Display;
import liege.engine.NumberPart;
import liege.seat.DisplayNames;
import liege.seat.Outlook;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** What will come of an action: its costs, the parts of its numbers and a bar for each outcome; and why a use is withheld. */
final class OutlookPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(OutlookPanel.class);
    private static final int WIDTH_OF_TEXT = 290;
    private static final int MOST_ROWS = 28;

    /** With {@code titled}, each action's remarks and each reason stand under its verb. */
    OutlookPanel(DisplayNames names, Outlook outlook, boolean titled) {
        super(new MigLayout("insets 2 3, gap 6 2, wrap 2", "[right][grow]"));
        setName("outlook");
        setOpaque(false);
        getAccessibleContext().setAccessibleName(outlook.spoken());
        for (Action action : outlook.actions()) {
            List<ActionPreview.Remark> remarks = action.preview().remarks();
            if (titled && !remarks.isEmpty()) {
                text(names.verb(action), "font: bold", "span, left, gaptop 3");
            }
            remarks.forEach(this::remark);
        }
        for (Display.Withheld use : outlook.withheld()) {
            if (titled) {
                text(WORDS.say("{0}: not now", names.phrase(use.label())), "font: bold", "span, left, gaptop 3");
            }
            text(Words.sentence(use.reason()), "foreground: $Liege.quiet", "span, left");
        }
    }

    private void remark(ActionPreview.Remark remark) {
        Double chance = remark.chance();
        if (chance == null) {
            text(Words.sentence(remark.text()), "", "span, left");
        } else if (hasRoom()) {
            JProgressBar bar = new JProgressBar(0, 1000);
            bar.setValue((int) Math.round(1000 * chance));
            add(Widgets.styled(bar, "foreground: $Liege.decision"), "span, split 3, left, w 56!, h 9!");
            add(Widgets.styled(new JLabel(Outlook.percent(chance), JLabel.RIGHT), "font: bold"), "w 38!");
            add(new JLabel(Words.sentence(remark.text())), "wmax " + WIDTH_OF_TEXT);
        }
        for (NumberPart part : remark.parts()) {
            if (hasRoom()) {
                add(Widgets.quiet(new JLabel(part.signed())), "gapleft 10");
                add(Widgets.quiet(new JLabel(part.name())), "wmax " + WIDTH_OF_TEXT);
            }
        }
    }

    private void text(String text, String style, String place) {
        for (String line : Widgets.wrap(text, getFontMetrics(getFont()), UIScale.scale(WIDTH_OF_TEXT))) {
            if (hasRoom()) {
                add(Widgets.styled(new JLabel(line), style), place);
            }
        }
    }

    /** A module may say more than any screen holds. */
    private boolean hasRoom() {
        return getComponentCount() < 3 * MOST_ROWS;
    }
}
