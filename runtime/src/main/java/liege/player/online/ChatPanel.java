package liege.player.online;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.LabelView;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import javax.swing.text.StyledEditorKit;
import javax.swing.text.ViewFactory;
import liege.player.match.RemoteMatch;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** What people have said to each other, as plain text, and a field to say more. */
public final class ChatPanel extends JPanel {

    private static final long serialVersionUID = 1L;
    private static final int LONGEST = 2000;

    private final JTextPane text = new JTextPane();
    private final JTextField field = new JTextField();
    private final transient Consumer<String> say;
    private transient List<Line> shown = List.of();

    public record Line(String who, String text) {}

    public ChatPanel(String title, String invitation, Consumer<String> say) {
        super(new MigLayout("insets 0, gap 0 8, fill, wrap", "[fill]", "[grow, fill][]"));
        this.say = say;
        text.setName("conversation");
        text.setEditorKit(new Wrapping());
        text.setEditable(false);
        text.setMargin(new Insets(6, 8, 6, 8));
        text.getAccessibleContext().setAccessibleName(title);
        field.setName("say");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, invitation);
        field.getAccessibleContext().setAccessibleName(invitation);
        field.addActionListener(event -> finish());
        add(Widgets.scrolling(Widgets.styled(text, "inactiveBackground: $List.background")), "w 0:0, h 0:0");
        add(field, "wmin 0");
    }

    /** Says what has been typed, if anything. */
    public void finish() {
        String typed = field.getText().strip();
        field.setText("");
        if (!typed.isEmpty()) {
            say.accept(typed);
        }
    }

    /** Gives back words that could not be said, unless others have been typed since. */
    void restore(String typed) {
        if (field.getText().isEmpty()) {
            field.setText(typed);
        }
    }

    public void show(List<Line> lines) {
        if (lines.equals(shown)) {
            return;
        }
        shown = lines;
        SimpleAttributeSet bold = new SimpleAttributeSet();
        StyleConstants.setBold(bold, true);
        StyledDocument page = text.getStyledDocument();
        try {
            page.remove(0, page.getLength());
            for (Line line : lines.subList(Math.max(0, lines.size() - RemoteMatch.MOST_CHAT_LINES), lines.size())) {
                page.insertString(
                        page.getLength(), (page.getLength() == 0 ? "" : "\n") + flat(line.who()) + ": ", bold);
                page.insertString(page.getLength(), flat(line.text()), null);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("the end of a document is in it", e);
        }
        SimpleAttributeSet spaced = new SimpleAttributeSet();
        StyleConstants.setSpaceBelow(spaced, 6);
        page.setParagraphAttributes(0, page.getLength(), spaced, false);
        text.setCaretPosition(page.getLength());
    }

    /** One paragraph, so that nobody's words can pass for another's line. */
    private static String flat(String words) {
        return (words.length() > LONGEST ? words.substring(0, LONGEST) + "…" : words)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    /** Breaks a word that is wider than the pane, such as an address. */
    private static final class Wrapping extends StyledEditorKit {
        private static final long serialVersionUID = 1L;

        @Override
        public ViewFactory getViewFactory() {
            ViewFactory usual = super.getViewFactory();
            return element -> element.isLeaf() ? breakable(element) : usual.create(element);
        }

        private static LabelView breakable(Element element) {
            return new LabelView(element) {
                @Override
                public float getMinimumSpan(int axis) {
                    return axis == X_AXIS ? 0 : super.getMinimumSpan(axis);
                }
            };
        }
    }
}
