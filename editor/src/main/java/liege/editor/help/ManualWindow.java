package liege.editor.help;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import liege.ui.AppIcon;
import liege.ui.LatestAnswer;
import liege.ui.RowOrder;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The manual: its pages or what a search found, beside the open page. */
final class ManualWindow {
    private static final int PICTURE_WIDTH = 660;
    private static final List<String> STYLE = List.of(
            "a {color: #3d8be0}",
            "p {margin-top: 4; margin-bottom: 8}",
            "h2, h3 {margin-top: 18; margin-bottom: 4}",
            "th {text-align: left}",
            "td, th {padding: 3 14 3 0; vertical-align: top}",
            "pre {margin: 4 0 10 16}",
            "ul, ol {margin-left: 20}");

    private final JFrame frame = new JFrame(say("Liege manual"));
    private final JEditorPane text = Widgets.named(new SmoothPane(), "manual-page", say("Manual"));
    private final JList<ManualPage.Topic> list = Widgets.named(new JList<>(), "manual-topics", say("Contents"));
    private final JTextField search = Widgets.named(new JTextField(), "manual-search", say("Search the manual"));
    private final JLabel found = Widgets.quiet(new JLabel(" "));
    private final JButton back = Widgets.button("manual-back", say("Go back"), this::back);
    private final LatestAnswer<Runnable> reading = new LatestAnswer<>(Runnable::run, found::setText);
    private final Deque<String> visited = new ArrayDeque<>();
    private final Map<ManualPage, List<ManualPage.Topic>> pages;
    private boolean syncing;

    ManualWindow(Map<ManualPage, List<ManualPage.Topic>> pages) {
        this.pages = pages;
        text.setEditable(false);
        text.setContentType("text/html");
        text.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        Widgets.styled(text, "font: +1; margin: 8,24,24,24; inactiveBackground: $List.background");
        text.addHyperlinkListener(event -> {
            if (event.getEventType() == HyperlinkEvent.EventType.ACTIVATED) {
                String link = event.getDescription();
                open(link.startsWith("#") ? file(visited.getFirst()) + link : link);
            }
        });
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        Widgets.styled(list, "cellMargins: 3,10,3,10");
        list.addListSelectionListener(event -> {
            if (!syncing && !event.getValueIsAdjusting() && !list.isSelectionEmpty()) {
                open(list.getSelectedValue().address());
            }
        });
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Search the manual"));
        search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        search.addActionListener(event -> list.setSelectedIndex(list.getSelectedIndex() + 1));
        Widgets.onTyping(search, this::list);
        list();
        frame.setLayout(new MigLayout("insets 8, gap 8 6, fill", "[250!, fill][grow, fill]", "[][grow, fill]"));
        frame.add(search);
        frame.add(back, "split 2, grow 0");
        frame.add(found, "wmin 0, wrap");
        frame.add(Widgets.scrolling(list), "w 0:0, h 0:0");
        frame.add(Widgets.scrollingBothWays(text), "w 0:0, h 0:0");
        frame.setName("manual");
        frame.setIconImages(AppIcon.icons());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Widgets.place(frame, 1080, 760);
    }

    JFrame frame() {
        return frame;
    }

    /** Shows a page at a heading, as in {@code editor.md#maps}. */
    void open(String address) {
        pages.keySet().stream()
                .filter(page -> page.file().equals(file(address)))
                .forEach(page -> {
                    visited.push(address);
                    back.setEnabled(visited.size() > 1);
                    HTMLEditorKit kit = (HTMLEditorKit) text.getEditorKit();
                    HTMLDocument document = (HTMLDocument) kit.createDefaultDocument();
                    STYLE.forEach(document.getStyleSheet()::addRule);
                    reading.ask(() -> {
                        kit.read(new StringReader(page.html(UIScale.scale(PICTURE_WIDTH))), document, 0);
                        return () -> show(page, document, address.replaceFirst("^[^#]*#?", ""));
                    });
                });
        frame.setVisible(true);
        frame.toFront();
    }

    private void show(ManualPage page, HTMLDocument document, String anchor) {
        text.setDocument(document);
        if (search.getText().isBlank()) {
            syncing = true;
            list.setSelectedIndex(List.copyOf(pages.keySet()).indexOf(page));
            syncing = false;
        }
        frame.validate();
        int start = Optional.ofNullable(document.getElement(anchor))
                .map(Element::getStartOffset)
                .orElse(0);
        text.setCaretPosition(start);
        SwingUtilities.invokeLater(() -> scrollTo(start));
    }

    private void scrollTo(int offset) {
        try {
            Optional.ofNullable(text.modelToView2D(offset))
                    .ifPresent(at -> text.scrollRectToVisible(
                            new Rectangle(0, (int) at.getY() - UIScale.scale(12), 1, text.getVisibleRect().height)));
        } catch (BadLocationException anotherPageCame) {
            return;
        }
    }

    private void back() {
        visited.pop();
        open(visited.pop());
    }

    /** Lists the pages, or the topics that have all the typed words, first those that have them in the title. */
    private void list() {
        boolean searching = !search.getText().isBlank();
        Predicate<String> wanted = RowOrder.matching(search.getText());
        ManualPage.Topic[] topics = pages.values().stream()
                .flatMap(all -> searching ? all.stream() : all.stream().limit(1))
                .filter(topic -> wanted.test(topic.text()))
                .sorted(Comparator.comparing(topic -> !wanted.test(topic.title())))
                .toArray(ManualPage.Topic[]::new);
        list.setListData(topics);
        found.setText(searching ? say("Found: {0}. Enter goes to the next.", topics.length) : " ");
    }

    private static String file(String address) {
        return address.replaceFirst("#.*", "");
    }

    /** Swing would shrink the screenshots by dropping pixels. */
    private static final class SmoothPane extends JEditorPane {
        private static final long serialVersionUID = 1L;

        @Override
        protected void paintComponent(Graphics g) {
            ((Graphics2D) g)
                    .setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
            super.paintComponent(g);
        }
    }
}
