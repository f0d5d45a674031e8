package liege.cli;

import static liege.cli.JsonText.object;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import liege.model.Area;
import liege.model.Handling;
import liege.model.Table;
import liege.model.Track;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** The free table as {@code liege info --json} gives it. Scripts rely on these keys: add to them, but never change them. */
final class TableJson {
    private TableJson() {}

    static Object of(Table table) {
        return object(
                "traits", table.traits().stream().map(TableJson::trait).toList(),
                "decks", table.decks().stream().map(TableJson::pile).toList(),
                "maps",
                        table.maps().stream()
                                .map(mat -> object(
                                        "id",
                                        mat.map(),
                                        "owner",
                                        mat.owner(),
                                        "snap",
                                        mat.snap(),
                                        "loose",
                                        mat.loose()))
                                .toList(),
                "palette",
                        table.palette().stream()
                                .map(page -> object(
                                        "id",
                                        page.id(),
                                        "name",
                                        page.name(),
                                        "kinds",
                                        page.kinds(),
                                        "unlimited",
                                        page.unlimited()))
                                .toList(),
                "dice", table.dice().stream().map(TableJson::dice).toList(),
                "counters", table.counters().stream().map(TableJson::counter).toList(),
                "turn", Optional.ofNullable(table.turn()).map(TableJson::turn).orElse(null),
                "charts",
                        table.charts().stream()
                                .map(chart -> object("id", chart.id(), "name", chart.name()))
                                .toList());
    }

    private static Object trait(Trait trait) {
        return object(
                "id", trait.id(),
                "name", trait.name(),
                "kinds", trait.kinds(),
                "fixed", trait.fixed(),
                "stacks", trait.stacks(),
                "layer", trait.layer(),
                "marksMoves", trait.marksMoves(),
                "trail", trait.trail(),
                "states", trait.states().stream().map(TableJson::state).toList(),
                "commands", trait.commands().stream().map(TableJson::command).toList());
    }

    private static Object state(Trait.State state) {
        return object(
                "id", state.id(),
                "name", state.name(),
                "min", state.min(),
                "max", state.max(),
                "start", state.start(),
                "levels", state.levels().stream().map(Trait.Level::name).toList());
    }

    private static Object command(Trait.Command command) {
        return object(
                "id", command.id(),
                "name", command.name(),
                "key", command.key().isEmpty() ? null : command.key(),
                "steps", command.steps().stream().map(Handling::toString).toList());
    }

    private static Object pile(Table.Pile pile) {
        return object(
                "id", pile.deck(),
                "map", pile.map(),
                "at", centre(pile.map() == null ? null : pile.area()),
                "discardsAt", centre(pile.discards()),
                "faceUp", pile.faceUp(),
                "shuffle", pile.shuffle().name().toLowerCase(Locale.ROOT));
    }

    private static @Nullable Object centre(@Nullable Area area) {
        return area == null ? null : List.of(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    private static Object dice(Table.Dice dice) {
        return object(
                "id", dice.id(),
                "name", dice.name(),
                "count", dice.count(),
                "sides", dice.sides(),
                "plus", dice.plus(),
                "faces", dice.faces().stream().map(Trait.Level::name).toList(),
                "key", dice.key().isEmpty() ? null : dice.key());
    }

    private static Object counter(Track counter) {
        return object(
                "id", counter.id(),
                "name", counter.name(),
                "min", counter.min(),
                "max", counter.max(),
                "start", counter.start(),
                "perSeat", counter.perSeat());
    }

    private static Object turn(Table.Turn turn) {
        return object(
                "name", turn.name(),
                "first", turn.first(),
                "labels", turn.labels(),
                "phases", turn.phases(),
                "bySeat", turn.bySeat());
    }
}
