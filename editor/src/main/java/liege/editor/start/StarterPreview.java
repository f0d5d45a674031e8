package liege.editor.start;

import static liege.editor.widget.EditorWords.say;

import java.awt.image.BufferedImage;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.editor.widget.FittedPicture;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.table.TablePicture;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows a starter game as its first seat would find it. One is painted at a time, and then the latest that was asked for. */
final class StarterPreview {
    private final JLabel picture = Widgets.named(
            Widgets.quiet(new JLabel(say("Setting up…"), SwingConstants.CENTER)),
            "starter-preview",
            say("Your game so far"));
    private @Nullable StarterGame wanted;
    private boolean busy;

    JComponent component() {
        return picture;
    }

    void show(StarterGame game) {
        wanted = game;
        if (!busy) {
            busy = true;
            BackgroundWork.daemon("starter-preview", () -> {
                        BufferedImage table = paint(game);
                        SwingUtilities.invokeLater(() -> painted(game, table));
                    })
                    .start();
        }
    }

    private void painted(StarterGame game, BufferedImage table) {
        busy = false;
        picture.setText(null);
        picture.setIcon(FittedPicture.of(table, 350, 240));
        if (wanted != null && !wanted.equals(game)) {
            show(wanted);
        }
    }

    private static BufferedImage paint(StarterGame starter) {
        Loaded loaded = Loaded.from(starter.unwritten());
        try {
            Game game = loaded.rules().orElseThrow().start(null, Map.of(), Seed.of(1));
            return TablePicture.of(
                    game.module(),
                    loaded.files(),
                    game.view(game.module().seats().get(0).id()),
                    null);
        } catch (Refusal e) {
            throw new IllegalStateException(e);
        }
    }
}
