package liege.editor.widget;

import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javax.swing.UIManager;
import liege.table.Colours;
import liege.ui.Theme;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.RTextScrollPane;

/** Gives a view of YAML or rules the colours of the theme. */
public final class CodeColours {
    private CodeColours() {}

    public static void apply(RSyntaxTextArea area, RTextScrollPane pane) {
        boolean dark = Theme.isDark();
        String name = "/org/fife/ui/rsyntaxtextarea/themes/" + (dark ? "dark" : "idea") + ".xml";
        try (InputStream in = RSyntaxTextArea.class.getResourceAsStream(name)) {
            Font font = UIManager.getFont("monospaced.font");
            org.fife.ui.rsyntaxtextarea.Theme.load(in, font).apply(area);
            area.setBackground(dark ? Theme.desk() : UIManager.getColor("List.background"));
            area.getSyntaxScheme().getStyle(TokenTypes.RESERVED_WORD).font = font;
            area.getSyntaxScheme().getStyle(TokenTypes.COMMENT_EOL).foreground = UIManager.getColor("Liege.quiet");
            area.getSyntaxScheme().getStyle(TokenTypes.FUNCTION).foreground = new Color(dark ? 0xd2a8ff : 0x7a3e9d);
            area.setCurrentLineHighlightColor(Colours.alpha(UIManager.getColor("Component.accentColor"), 36));
            pane.getGutter().setBackground(UIManager.getColor("Panel.background"));
            pane.getGutter().setLineNumberColor(UIManager.getColor("Liege.quiet"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
