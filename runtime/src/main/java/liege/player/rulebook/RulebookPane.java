package liege.player.rulebook;

import java.util.stream.Stream;
import javax.swing.JEditorPane;
import javax.swing.text.html.HTMLDocument;
import liege.seat.RulebookHtml;
import liege.text.Words;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;

/** A rulebook's page, as players read it. */
public final class RulebookPane extends JEditorPane {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(RulebookPane.class);

    public RulebookPane() {
        Widgets.named(this, "rules", WORDS.say("Rulebook"));
        setEditable(false);
        putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        Widgets.styled(this, "font: +1; margin: 8,20,20,20; inactiveBackground: $List.background");
    }

    /** @param book the path from which its pictures are named */
    public void show(RulebookHtml text, ModuleFiles files, String book) {
        setEditorKit(new RulebookPictures(files, book));
        Stream.of(
                        "a {color: #3d8be0}",
                        "p {margin-top: 4; margin-bottom: 6}",
                        "h2, h3 {margin-top: 16; margin-bottom: 4}",
                        "th {text-align: left}",
                        "td, th {padding: 3 12 3 0}",
                        "ul, ol {margin-left: 20}")
                .forEach(((HTMLDocument) getDocument()).getStyleSheet()::addRule);
        setText(text.html());
        setCaretPosition(0);
    }
}
