package liege.player.rulebook;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import liege.seat.Highlights;
import liege.seat.RulebookHtml;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;

/** The rulebook beside the game: its contents, a search, and the rule that was asked for marked. */
final class RulebookWindow extends JDialog {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(RulebookWindow.class);

    private final RulebookPane page = new RulebookPane();
    private final JTextField search = new JTextField();
    private final JLabel missing = Widgets.styled(new JLabel(" "), "foreground: $Liege.refusal");
    private int searched;

    RulebookWindow(Window owner, String title, RulebookHtml text, ModuleFiles files, String book) {
        super(owner, WORDS.say("Rulebook") + " – " + title);
        setName("rulebook");
        page.show(text, files, book);
        page.addHyperlinkListener(event -> {
            if (event.getEventType() == HyperlinkEvent.EventType.ACTIVATED) {
                turnTo(event.getDescription().substring(1));
            }
        });

        JList<RulebookHtml.Section> contents = new JList<>(text.sections().toArray(RulebookHtml.Section[]::new));
        contents.setName("contents");
        contents.getAccessibleContext().setAccessibleName(WORDS.say("Contents"));
        contents.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        contents.addListSelectionListener(
                event -> Optional.ofNullable(contents.getSelectedValue()).ifPresent(section -> find(section.id())));
        search.setName("rule-search");
        search.getAccessibleContext().setAccessibleName(WORDS.say("Search"));
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, WORDS.say("A word or a rule's number"));
        search.addActionListener(
                event -> search(search.getText().replace("§", "").strip()));
        missing.setName("not-found");

        JPanel all = new JPanel(new MigLayout("insets 8, gap 8 6, fill", "[220!, fill][grow, fill]", "[][grow, fill]"));
        all.add(search);
        all.add(missing, "wmin 0, wrap");
        all.add(Widgets.scrolling(contents), "w 0:0, h 0:0");
        all.add(Widgets.scrolling(page), "w 0:0, h 0:0");
        setContentPane(all);
        getRootPane()
                .registerKeyboardAction(
                        event -> setVisible(false),
                        KeyStroke.getKeyStroke("ESCAPE"),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        setSize(Math.min(UIScale.scale(860), owner.getWidth()), Math.min(UIScale.scale(640), owner.getHeight()));
        setLocationRelativeTo(owner);
    }

    void turnTo(String rule) {
        setVisible(true);
        toFront();
        if (!rule.isEmpty()) {
            SwingUtilities.invokeLater(
                    () -> missing.setText(find(rule) ? " " : WORDS.say("The rulebook has no rule {0}.", rule)));
        }
    }

    private boolean find(String id) {
        Element rule = document().getElement(id);
        if (rule != null) {
            mark(rule.getStartOffset(), rule.getEndOffset() - 1);
        }
        return rule != null;
    }

    /** Goes to the rule of that number, or else to the next place where the words occur, with or without accents. */
    private void search(String words) {
        missing.setText(" ");
        if (words.isEmpty() || (Character.isDigit(words.charAt(0)) && find(words))) {
            return;
        }
        try {
            String all = plain(document().getText(0, document().getLength()));
            int next = all.indexOf(plain(words), searched);
            int at = next < 0 ? all.indexOf(plain(words)) : next;
            if (at < 0) {
                missing.setText(WORDS.say("Not found."));
            } else {
                searched = at + 1;
                mark(at, at + words.length());
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Letter for letter, so that positions stay the same. */
    private static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        text.chars()
                .forEach(letter -> plain.append(Character.toLowerCase(
                        java.text.Normalizer.normalize(String.valueOf((char) letter), java.text.Normalizer.Form.NFD)
                                .charAt(0))));
        return plain.toString();
    }

    private void mark(int from, int to) {
        try {
            page.getHighlighter().removeAllHighlights();
            page.getHighlighter()
                    .addHighlight(
                            from,
                            to,
                            new DefaultHighlighter.DefaultHighlightPainter(
                                    Colours.alpha(Highlights.LIT, Theme.isDark() ? 60 : 110)));
            Rectangle2D start = page.modelToView2D(from);
            if (start != null) {
                page.scrollRectToVisible(
                        new Rectangle(0, (int) start.getY() - UIScale.scale(48), 1, page.getVisibleRect().height));
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private HTMLDocument document() {
        return (HTMLDocument) page.getDocument();
    }
}
