package liege.player.board;

import java.awt.Component;
import java.util.Optional;
import liege.engine.View;
import liege.seat.DisplayNames;
import liege.seat.PartialAction;
import liege.seat.Prompts;
import liege.ui.Dialogs;

/** Asks in small dialogs near a component. */
public record DialogPrompts(Component near, DisplayNames names) implements Prompts {
    @Override
    public Optional<Integer> number(String question, int suggested, int least, int most) {
        return Dialogs.number(near, question, suggested, least, most);
    }

    @Override
    public Optional<String> text(String question, String suggested) {
        return Dialogs.text(near, question, suggested);
    }

    @Override
    public Optional<PartialAction> complete(PartialAction offer, View view) {
        return new ArgumentDialog(near, names, view).complete(offer);
    }
}
