package liege.player.rulebook;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JLabel;
import javax.swing.text.ComponentView;
import javax.swing.text.Element;
import javax.swing.text.StyleConstants;
import javax.swing.text.ViewFactory;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLEditorKit;
import liege.table.Art;
import liege.table.Translation;
import liege.yaml.ModuleFiles;

/** Swing's HTML, with pictures taken from the module and from nowhere else. Swing itself would fetch any address. */
final class RulebookPictures extends HTMLEditorKit {
    private static final long serialVersionUID = 1L;
    private static final Dimension ROOM = new Dimension(420, 260);

    private final transient ModuleFiles files;
    private final String book;
    private final transient List<JLabel> shown = new CopyOnWriteArrayList<>();
    private final transient Art art;

    RulebookPictures(ModuleFiles files, String book) {
        this.files = files;
        this.book = book;
        art = new Art(files, () -> shown.forEach(JLabel::repaint));
    }

    @Override
    public ViewFactory getViewFactory() {
        ViewFactory usual = super.getViewFactory();
        return element -> element.getAttributes().getAttribute(StyleConstants.NameAttribute) != HTML.Tag.IMG
                ? usual.create(element)
                : new ComponentView(element) {
                    @Override
                    protected Component createComponent() {
                        return picture(element);
                    }
                };
    }

    /** A picture that is not there is its words. */
    private JLabel picture(Element element) {
        String source = String.valueOf(element.getAttributes().getAttribute(HTML.Attribute.SRC));
        String words = Objects.toString(element.getAttributes().getAttribute(HTML.Attribute.ALT), "");
        String path = Translation.illustration(files, book, source).orElse(null);
        if (path == null) {
            JLabel label = new JLabel(words);
            label.setAlignmentY(0.8f);
            return label;
        }
        JLabel label = new JLabel() {
            private static final long serialVersionUID = 1L;

            @Override
            protected void paintComponent(Graphics g) {
                art.fit((Graphics2D) g, path, new Rectangle(getSize()));
            }
        };
        label.setName("picture:" + path);
        shown.add(label);
        label.getAccessibleContext().setAccessibleName(words);
        label.setPreferredSize(UIScale.scale(ROOM));
        label.setMinimumSize(UIScale.scale(ROOM));
        label.setMaximumSize(UIScale.scale(ROOM));
        return label;
    }
}
