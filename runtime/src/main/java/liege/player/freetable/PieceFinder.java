package liege.player.freetable;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import liege.engine.View;
import liege.seat.DisplayNames;
import liege.table.PieceLook;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** Every piece in play that the seat can see, to be searched by name, label or place. Choosing one goes to it. */
final class PieceFinder extends PieceList {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PieceFinder.class);

    PieceFinder(FreeTableControls free) {
        super(free, "finder", WORDS.say("Find"), 30);
    }

    @Override
    List<Item> items(Predicate<String> fits, boolean searching) {
        DisplayNames names = free.hand.kit.names();
        return free.hand.all().stream()
                .filter(lying -> lying.piece().kind() != null && lying.place().role() != View.Role.SUPPLY)
                .map(lying -> new Item(
                        PieceLook.of(lying.piece()),
                        lying.piece(),
                        names.piece(lying.piece()) + " – "
                                + names.place(lying.place().id()),
                        0))
                .filter(item -> fits.test(item.text()))
                .sorted(Comparator.comparing(Item::text, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    @Nullable
    String takes() {
        return null;
    }

    @Override
    void choose(Item item) {
        Optional.ofNullable(item.piece())
                .flatMap(piece -> free.hand.find(piece.handle()))
                .ifPresent(free::goTo);
    }
}
