package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import liege.engine.Action;
import liege.engine.View;
import liege.seat.DisplayNames;
import liege.seat.PartialAction;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Asks for the arguments that a game checks instead of listing: a text, a number, a set of pieces. */
record ArgumentDialog(Component near, DisplayNames names, View view) {
    private static final Words WORDS = Words.of(ArgumentDialog.class);

    /** The offer with every open argument given, unless the person backs out. */
    Optional<PartialAction> complete(PartialAction offer) {
        PartialAction whole = offer;
        for (int at :
                offer.missing().filter(each -> offer.argument(each).open()).toArray()) {
            String title = names.word(offer.action().verb());
            Optional<String> value = switch (offer.argument(at).sort()) {
                case PIECES -> pieces(title);
                case POINT -> typed(title, WORDS.say("Type a point, such as 120,340:"));
                case NUMBER -> typed(title, WORDS.say("Type a number:") + range(offer.argument(at)));
                default -> typed(title, WORDS.say("Type the text:"));
            };
            if (value.isEmpty()) {
                return Optional.empty();
            }
            whole = whole.with(at, value.get());
        }
        return Optional.of(whole);
    }

    /** An open number with limits is named after them, as in {@code 1..5}. */
    private static String range(Action.Argument number) {
        return number.name().contains("..") ? " " + number.name().replace("..", " – ") : "";
    }

    private Optional<String> typed(String title, String question) {
        return Optional.ofNullable(JOptionPane.showInputDialog(near, question, title, JOptionPane.PLAIN_MESSAGE));
    }

    private Optional<String> pieces(String title) {
        JPanel list = new JPanel(new MigLayout("wrap, gap 2"));
        Map<String, JCheckBox> boxes = new LinkedHashMap<>();
        for (View.Place place : view.places()) {
            for (View.Piece piece : place.pieces()) {
                JCheckBox box = new JCheckBox(names.place(place.id()) + " · " + names.piece(piece));
                box.setName("piece:" + piece.id());
                boxes.put(piece.id(), box);
                list.add(box);
            }
        }
        JScrollPane pane = Widgets.scrolling(list);
        pane.setPreferredSize(UIScale.scale(new Dimension(360, 320)));
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        Object[] question = {WORDS.say("Tick the pieces:"), pane};
        int answer = JOptionPane.showConfirmDialog(
                near, question, title, JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE);
        boxes.values().removeIf(box -> !box.isSelected());
        return answer == JOptionPane.OK_OPTION ? Optional.of(String.join(",", boxes.keySet())) : Optional.empty();
    }
}
