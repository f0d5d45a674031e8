package liege.web.page;

import java.util.List;
import java.util.Optional;
import liege.engine.Tabletop;
import liege.model.Table;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows of the free table, besides its pieces.
 *
 * @param turn where the turn marker stands; empty if there is none
 */
record FreeTableScene(
        boolean assisted,
        String turn,
        @Nullable String turnSeat,
        String notes,
        String ownNotes,
        @Nullable Roll roll,
        List<String> empty,
        List<Tabletop.Sealed> sealed,
        List<HandGestures.Entry> buttons) {

    /** The latest roll, with its total if that is more than its one die says. */
    record Roll(
            int number,
            String seat,
            String name,
            List<Die> dice,
            boolean pips,
            @Nullable Integer total) {}

    /** A die, with the path of its face's picture if it has one. */
    record Die(String text, @Nullable String art) {}

    static FreeTableScene of(PageDisplay kit, Tabletop table, List<HandGestures.Entry> buttons) {
        boolean marked = !table.assisted() || kit.module().table().turn() != null;
        return new FreeTableScene(
                table.assisted(),
                marked ? table.turn() : "",
                table.turnSeat(),
                table.notes(),
                table.ownNotes(),
                table.roll() == null ? null : roll(kit, table.roll()),
                table.empty(),
                table.sealed(),
                buttons);
    }

    private static Roll roll(PageDisplay kit, Tabletop.Roll roll) {
        Optional<Table.Dice> dice = kit.module().table().dice().stream()
                .filter(each -> each.id().equals(roll.dice()))
                .findFirst();
        List<Trait.Level> faces = dice.map(Table.Dice::faces).orElse(List.of());
        boolean summed = faces.isEmpty()
                && dice.map(Table.Dice::total).orElse(true)
                && !roll.faces().equals(List.of(roll.total()));
        return new Roll(
                roll.number(),
                roll.seat(),
                dice.map(each -> kit.names().text(each.name())).orElse(roll.dice()),
                roll.faces().stream().map(number -> die(kit, number, faces)).toList(),
                dice.map(each -> each.sides() == 6).orElse(roll.dice().matches("\\d*d6(\\D.*)?")),
                summed ? roll.total() : null);
    }

    private static Die die(PageDisplay kit, int number, List<Trait.Level> faces) {
        if (number < 1 || number > faces.size()) {
            return new Die(String.valueOf(number), null);
        }
        Trait.Level face = faces.get(number - 1);
        return new Die(
                face.name().isBlank() ? String.valueOf(number) : kit.names().text(face.name()), face.art());
    }
}
