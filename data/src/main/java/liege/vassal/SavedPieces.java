package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.PieceDefinition;
import liege.vassal.encoding.TraitUse;
import org.jspecify.annotations.Nullable;

/** The pieces, stacks and decks of a saved game, as its commands add, change, move and remove them. */
final class SavedPieces {
    /** Members of stacks looked at. A real log is far below this. */
    private static final long MOST_WORK = 200_000_000;

    private record Spot(String map, int x, int y) {
        static Spot of(EncodedList values, int from) {
            return new Spot(values.text(from), values.number(from + 1, 0), values.number(from + 2, 0));
        }
    }

    private static final class Thing {
        final String type;
        final List<Thing> members = new ArrayList<>();
        String state = "";

        /** That of a stack or a deck. A piece is where its holder is, or else where its own state says. */
        Spot spot = new Spot("null", 0, 0);

        @Nullable
        Thing holder;

        Thing(String type) {
            this.type = type;
        }

        boolean isDeck() {
            return type.startsWith("deck;");
        }

        boolean holds() {
            return isDeck() || type.equals("stack");
        }
    }

    private final String where;
    private final PieceDefinition definitions;
    private final Map<String, Thing> things = new LinkedHashMap<>();
    private final Map<Spot, Thing> holders = new HashMap<>();
    private long work;
    private int made;

    SavedPieces(String where, PieceDefinition definitions) {
        this.where = where;
        this.definitions = definitions;
    }

    /** A command about something that is not there does nothing, as in VASSAL. */
    void apply(EncodedList command) {
        String id = command.text(1);
        Thing thing = things.get(id);
        if (command.text(0).equals("+")) {
            Thing added = thing == null || id.equals("null") || !thing.type.equals(command.text(2))
                    ? new Thing(command.text(2))
                    : thing;
            things.put(thing == null || thing == added ? id : newId(), added);
            change(added, command.text(3));
        } else if (thing != null) {
            switch (command.text(0)) {
                case "D" -> change(thing, command.text(2));
                case "M" -> move(thing, Spot.of(command, 2), things.get(command.text(5)));
                default -> {
                    release(thing);
                    things.remove(id);
                    holders.remove(thing.spot, thing);
                }
            }
        }
    }

    private String newId() {
        return "/" + made++;
    }

    private void change(Thing thing, String state) {
        thing.state = state;
        if (thing.holds()) {
            EncodedList values = EncodedList.of(state, ';');
            settle(thing, Spot.of(values, 0));
            spend(thing.members.size());
            thing.members.forEach(member -> member.holder = null);
            thing.members.clear();
            (thing.isDeck()
                            ? EncodedList.array(values.text(4)).stream()
                            : values.values().stream().skip(3))
                    .map(things::get)
                    .filter(member -> member != null && !member.holds())
                    .forEach(member -> insert(member, thing, Integer.MAX_VALUE));
        }
    }

    private void settle(Thing holder, Spot spot) {
        holders.remove(holder.spot, holder);
        holder.spot = spot;
        holders.merge(spot, holder, (there, come) -> there.isDeck() ? there : come);
    }

    /** With nothing under it, a piece goes to the bottom of what lies there. */
    private void move(Thing thing, Spot to, @Nullable Thing under) {
        if (thing.holds()) {
            settle(thing, to);
            return;
        }
        release(thing);
        Thing holder =
                under != null && under.holder != null && under.holder.spot.equals(to) ? under.holder : holders.get(to);
        if (holder == null) {
            holder = new Thing("stack");
            things.put(newId(), holder);
            settle(holder, to);
        }
        insert(
                thing,
                holder,
                under == null ? 0 : under.holder == holder ? holder.members.indexOf(under) + 1 : Integer.MAX_VALUE);
    }

    private void insert(Thing piece, Thing holder, int index) {
        release(piece);
        spend(index == Integer.MAX_VALUE ? 1 : holder.members.size());
        holder.members.add(Math.min(index, holder.members.size()), piece);
        piece.holder = holder;
    }

    private void release(Thing piece) {
        Thing holder = piece.holder;
        if (holder != null) {
            spend(holder.members.size());
            holder.members.remove(piece);
            piece.holder = null;
        }
    }

    private void spend(int cost) {
        work += cost;
        if (work > MOST_WORK) {
            throw new ImportTooLarge("the " + where + " has too many moves in stacks that are too high");
        }
    }

    /** Lists them as they lie in the end, from the bottom up. */
    void lay(List<SavedGame.Lying> pieces, List<SavedGame.Pile> decks) {
        for (Thing thing : things.values()) {
            Spot spot = thing.spot;
            List<List<TraitUse>> members =
                    thing.members.stream().map(this::traits).toList();
            if (thing.isDeck()) {
                decks.add(new SavedGame.Pile(
                        EncodedList.of(thing.type, ';').text(13), spot.map, spot.x, spot.y, members));
            } else if (thing.holds()) {
                members.forEach(uses -> pieces.add(new SavedGame.Lying(uses, spot.map, spot.x, spot.y)));
            } else if (thing.holder == null) {
                List<TraitUse> uses = traits(thing);
                Spot own = Spot.of(uses.get(uses.size() - 1).states(), 0);
                pieces.add(new SavedGame.Lying(uses, own.map, own.x, own.y));
            }
        }
    }

    private List<TraitUse> traits(Thing piece) {
        return definitions.read(piece.type, piece.state, "", where);
    }
}
