package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import liege.engine.View;
import liege.model.Table;
import liege.table.Colours;
import liege.table.TextPainter;
import liege.text.Words;
import liege.ui.Theme;

/** Says why another seat's private map looks empty. */
final class PrivateMapVeil {
    private static final Words WORDS = Words.of(PrivateMapVeil.class);

    private PrivateMapVeil() {}

    static void paint(Graphics2D g, BoardView board) {
        Table table = board.kit.module().table();
        View view = board.view;
        String owner = table.mat(board.map().id()).map(Table.Mat::owner).orElse(null);
        if (owner != null && view != null && !owner.equals(view.seat()) && !table.seesAll(view.seat())) {
            g.setColor(Colours.alpha(Theme.desk(), 190));
            g.fillRect(0, 0, board.getWidth(), board.getHeight());
            g.setColor(board.getForeground());
            String text = WORDS.say(
                    "Only {0} sees what is on this map.", board.kit.names().seat(owner));
            TextPainter.centred(g, text, board.getWidth() / 2.0, board.getHeight() / 2.0, UIScale.scale(16), true);
        }
    }
}
