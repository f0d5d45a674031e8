package liege.player.freetable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JPanel;
import liege.engine.View;
import liege.seat.PileMenu;
import liege.table.PieceLook;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** All that a deck, a discard pile or another place holds, from the top, as far as the seat may see. */
final class PileBrowser extends PieceList {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PileBrowser.class);

    private final String place;

    PileBrowser(FreeTableControls free, String place, Runnable close) {
        super(free, "browser", free.hand.kit.names().place(place), 122);
        this.place = place;
        JPanel buttons = new JPanel(new MigLayout("insets 0 0 6 0, gap 6", "push[][]"));
        if (place.endsWith(".deck")) {
            buttons.add(Widgets.button("shuffle-and-close", WORDS.say("Shuffle and close"), () -> {
                free.hand.act("shuffle " + PileMenu.deck(place));
                close.run();
            }));
        }
        buttons.add(Widgets.button("close-browser", WORDS.say("Close"), close));
        add(buttons);
    }

    @Override
    List<Item> items(Predicate<String> fits, boolean searching) {
        List<Item> items = new ArrayList<>();
        for (View.Piece piece : free.hand.place(place).map(View.Place::pieces).orElse(List.of())) {
            String name = free.hand.kit.names().piece(piece);
            if (fits.test(name)) {
                items.add(new Item(PieceLook.of(piece), piece, name, 0));
            }
        }
        Collections.reverse(items);
        return items;
    }

    @Override
    String takes() {
        return place;
    }
}
