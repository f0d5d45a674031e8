package liege.player;

import java.awt.Component;
import java.util.Optional;
import liege.engine.View;

/** Asks in small dialogs near a component. */
record DialogPrompts(Component near, Names names) implements Prompts {
    @Override
    public Optional<Integer> number(String question, int suggested, int least, int most) {
        return Dialogs.number(near, question, suggested, least, most);
    }

    @Override
    public Optional<String> text(String question, String suggested) {
        return Dialogs.text(near, question, suggested);
    }

    @Override
    public Optional<Offer> complete(Offer offer, View view) {
        return new OpenArguments(near, names, view).complete(offer);
    }
}
