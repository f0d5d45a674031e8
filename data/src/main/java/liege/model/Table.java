package liege.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a module puts on the free table, from all of its {@code table} files.
 *
 * @param counters tracks that are on no map, and so have an empty area
 */
public record Table(
        List<Trait> traits,
        List<Pile> decks,
        List<Mat> maps,
        List<Page> palette,
        List<Dice> dice,
        List<Track> counters,
        @Nullable Turn turn,
        List<Chart> charts) {
    public static final Table BARE =
            new Table(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, List.of());

    /** What ends the id of the place for a map's pieces that are in no space. */
    public static final String GROUND = ".map";

    /** When a deck is shuffled without anybody asking. */
    public enum Shuffle {
        START,
        ALWAYS,
        NEVER
    }

    /**
     * Where a deck lies and how it is handled.
     *
     * @param map null for a deck beside the table
     * @param area where its pile is on that map
     * @param discards likewise, if they are on the map
     */
    public record Pile(
            String deck,
            @Nullable String map,
            Area area,
            @Nullable Area discards,
            boolean faceUp,
            Shuffle shuffle,
            boolean drawsFaceUp,
            @Nullable String reshufflesInto,
            Source source) {}

    /**
     * How a map takes pieces.
     *
     * @param owner the only seat that sees what is on it, if it is private
     * @param loose the spaces in which a piece stays where it is dropped
     */
    public record Mat(String map, @Nullable String owner, boolean snap, List<String> loose, Source source) {}

    /** A page of the palette. On an unlimited one a piece can be taken when the supply has none left. */
    public record Page(String id, String name, List<String> kinds, boolean unlimited, Source source) {}

    /**
     * Dice that are rolled together.
     *
     * @param plus added to the total
     * @param faces those of each die, if they are not just numbers
     */
    public record Dice(
            String id,
            String name,
            int count,
            int sides,
            int plus,
            boolean total,
            List<Trait.Level> faces,
            String key,
            Source source) {}

    /**
     * The turn marker. Each turn goes through the phases, once for each seat if {@code bySeat}.
     *
     * @param labels the names of the turns, from the first
     */
    public record Turn(
            String name, int first, List<String> labels, List<String> phases, boolean bySeat, Source source) {}

    /** A picture or a text for the players to consult. */
    public record Chart(String id, String name, @Nullable String art, String text, Source source) {}

    /** All that each kind gets from its traits, by the kind's id. Kinds without any are left out. */
    public Map<String, Trait> byKind() {
        Map<String, List<Trait>> own = new HashMap<>();
        traits.forEach(trait -> trait.kinds()
                .forEach(kind ->
                        own.computeIfAbsent(kind, unused -> new ArrayList<>()).add(trait)));
        Map<String, Trait> all = new HashMap<>();
        own.forEach((kind, list) -> all.put(kind, joined(list)));
        return all;
    }

    /** By halves, since each join copies all the states and commands so far. */
    private static Trait joined(List<Trait> traits) {
        int half = traits.size() / 2;
        return half == 0
                ? traits.get(0)
                : joined(traits.subList(0, half)).with(joined(traits.subList(half, traits.size())));
    }

    public Optional<Pile> pile(String deck) {
        return decks.stream().filter(pile -> pile.deck().equals(deck)).findFirst();
    }

    public Optional<Mat> mat(String map) {
        return maps.stream().filter(mat -> mat.map().equals(map)).findFirst();
    }
}
