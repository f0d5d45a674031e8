package liege.player.board;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import javax.swing.Icon;
import liege.model.Module;
import liege.player.rulebook.GameRulebook;
import liege.seat.DisplayNames;
import liege.seat.ModuleDisplay;
import liege.table.Art;
import liege.table.PiecePainter;
import liege.yaml.ModuleFiles;

/** What every part of a window needs to show one game. */
public record GameDisplay(
        Module module, ModuleFiles files, Art art, PiecePainter pieces, DisplayNames names, GameRulebook rulebook)
        implements ModuleDisplay {
    /** The style of the button that moves things on. */
    public static final String DECISION =
            "font: bold; background: $Liege.decision; focusedBackground: $Liege.decision; foreground: #fff";

    /** A kit in the user's language. */
    public static GameDisplay of(Module module, ModuleFiles files, Art art, Map<String, Object> options) {
        DisplayNames names = new DisplayNames(module);
        return new GameDisplay(
                module,
                files,
                art,
                new PiecePainter(module, art, options, names.translation()),
                names,
                new GameRulebook(module, files, names));
    }

    /** The sign that stands for a seat, as on the map. */
    public Icon token(String seat) {
        return new com.formdev.flatlaf.icons.FlatAbstractIcon(17, 17, null) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                pieces.paintToken(g, seat, new Rectangle2D.Double(0, 0, 17, 17));
            }
        };
    }
}
