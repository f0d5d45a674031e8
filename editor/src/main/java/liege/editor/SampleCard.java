package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Window;
import java.awt.image.BufferedImage;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import liege.editor.widget.EditorIcon;
import liege.editor.widget.FittedPicture;
import liege.model.Module;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A sample in the start window: its picture, title and description, with Play and Edit. */
final class SampleCard extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int WIDTH = 300;
    private static final int HEIGHT = 230;

    private final JLabel picture = Widgets.quiet(new JLabel(say("Setting up…"), SwingConstants.CENTER));

    SampleCard(SampleModule sample, Window owner, WindowOpener launcher) {
        super(new MigLayout("insets 14, wrap", "[" + WIDTH + "!,fill]", "[" + HEIGHT + "!,fill]10[]2[grow,top]10[]"));
        putClientProperty(FlatClientProperties.STYLE, "arc: 14; background: $TextField.background");
        Module module = sample.module();
        JButton play = Widgets.button("play-" + module.id(), say("Play"), () -> launcher.play(owner, sample.folder()));
        JButton edit = Widgets.button("edit-" + module.id(), say("Edit"), () -> launcher.edit(owner, sample.folder()));
        play.getAccessibleContext().setAccessibleName(say("Play") + ": " + module.title());
        edit.getAccessibleContext().setAccessibleName(say("Edit") + ": " + module.title());
        play.setIcon(EditorIcon.PLAY);
        edit.setIcon(EditorIcon.BRUSH);
        add(Widgets.named(picture, "picture-" + module.id(), module.title()));
        add(Widgets.heading(module.title(), "h3"), "wmin 0");
        JTextArea description = Widgets.quiet(Widgets.paragraph(module.description()));
        description.setSize(UIScale.scale(WIDTH), Short.MAX_VALUE);
        add(description, "wmin 0");
        add(play, "split 2, height 32!, sizegroup buttons");
        add(edit, "height 32!, sizegroup buttons");
    }

    void show(BufferedImage table) {
        picture.setText(null);
        picture.setIcon(FittedPicture.of(table, WIDTH, HEIGHT));
    }
}
