package liege.engine;

import java.util.List;
import liege.graph.Landings;
import liege.graph.MapSteps;
import liege.model.Audience;
import liege.model.GameMap;
import liege.model.Handling;
import liege.model.Point;
import liege.model.Table;

/** The actions of the free table that show the others something on a map: a ping, and a line of sight. */
record Pointing(TableAccess hand) {
    /** The words are the verb, so many points, and perhaps a map. */
    void point(List<String> words, int count) {
        ModuleIndex catalog = hand.state.catalog;
        if (words.size() <= count
                || words.size() > count + 2
                || !words.subList(1, count + 1).stream().allMatch(Handling.Slot.POINT::fits)) {
            throw hand.refuse("write it as \"{0}\"", words.get(0) + " <point>".repeat(count) + " [<map>]");
        } else if (catalog.module.maps().isEmpty()) {
            throw hand.refuse("this module has no map");
        }
        Landings landings = catalog.furniture().landings;
        int named = words.size() > count + 1 ? hand.map(words.get(count + 1)) : 0;
        GameMap map = landings.inPlay(catalog.module.maps().get(named).id());
        int ground = catalog.place(map.id() + Table.GROUND);
        if (catalog.places.get(ground).seenBy() != Audience.ALL) {
            throw hand.refuse("the others do not see {0}", hand.name(ground));
        }
        Point from = point(words.get(1));
        Point to = point(words.get(count));
        int range = count == 1 ? 0 : new MapSteps(landings).range(map, from, to);
        FreeTableState felt = hand.state.felt();
        felt.pointers.put(
                hand.seat,
                new Tabletop.Pointer(
                        ++felt.pointed, catalog.seats.get(hand.seat), map.id(), from, count == 1 ? null : to, range));
        TableLog log = new TableLog(hand);
        log.tell(
                count == 1 ? "{0} points at {1}" : "{0} checks the line of sight from {1} to {2}: range {3}",
                log.place(catalog.place(landings.drop(map.id(), from, false).place())),
                log.place(catalog.place(landings.drop(map.id(), to, false).place())),
                TableLog.plain(range));
    }

    private static Point point(String word) {
        return new Handling(Handling.Verb.PUT, List.of(word)).point();
    }
}
