package liege.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Automation.Reaction;
import liege.model.Automation.TableValue;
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
        List<Chart> charts,
        List<OptionalSeat> seats,
        List<Reach> areas,
        TableScript script) {
    public static final Table BARE = new Table(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null,
            List.of(),
            List.of(),
            List.of(),
            TableScript.NONE);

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
            Source source) {
        Pile on(@Nullable String other) {
            return new Pile(deck, other, area, discards, faceUp, shuffle, drawsFaceUp, reshufflesInto, source);
        }
    }

    /**
     * How a map takes pieces.
     *
     * @param owner the only seat that sees what is on it, if it is private
     * @param loose the spaces in which a piece stays where it is dropped
     * @param insteadOf set while it is one of a choice of boards and not in play: the map that is
     * @param ownDecks the decks that are there only while it is in play. The others go to the map that takes its place
     * @param hand whether it is its owner's hand
     * @param unit the length that counts as 1 in a range where there are no cells; 0 for none
     */
    public record Mat(
            String map,
            @Nullable String owner,
            boolean snap,
            List<String> loose,
            List<Zone> boards,
            @Nullable String insteadOf,
            List<String> ownDecks,
            boolean hand,
            double unit,
            Source source) {
        Mat replacedBy(@Nullable String used) {
            return new Mat(map, owner, snap, loose, boards, used, ownDecks, hand, unit, source);
        }
    }

    /** A seat that is empty until somebody acts for it. One that sees all is a referee's, and is never dealt to. */
    public record OptionalSeat(String seat, boolean seesAll, Source source) {}

    /**
     * An area of effect, shaded round some pieces.
     *
     * @param cells how far it goes on a grid
     * @param radius how far it goes elsewhere
     * @param state the state that must be above its least value for it to show; empty if it always does
     */
    public record Reach(
            String id,
            List<String> kinds,
            int cells,
            double radius,
            String color,
            double opacity,
            String state,
            Source source) {}

    /** A page of the palette. On an unlimited one a piece can be taken when the supply has none left. */
    public record Page(String id, String name, List<String> kinds, boolean unlimited, Source source) {}

    /**
     * Dice that are rolled together.
     *
     * @param plus added to the total
     * @param keep how many of the highest count, or below 0 of the lowest; 0 for all
     * @param faces those of each die, if they are not just numbers
     */
    public record Dice(
            String id,
            String name,
            int count,
            int sides,
            int plus,
            int keep,
            boolean total,
            List<Trait.Level> faces,
            String key,
            Source source) {}

    /**
     * The turn marker. Each turn goes through the phases, once for each seat if {@code bySeat}.
     *
     * @param step from one turn's number to the next
     * @param last the number after which the turns start again from the first
     * @param labels the names of the turns, from the first
     */
    public record Turn(
            String name,
            int first,
            int step,
            @Nullable Integer last,
            List<String> labels,
            List<String> phases,
            boolean bySeat,
            Source source) {}

    /** A picture, a text or a PDF for the players to consult. */
    public record Chart(
            String id,
            String name,
            @Nullable String art,
            @Nullable String pdf,
            String text,
            Source source) {}

    /** All that each kind gets from its traits, by the kind's id. Kinds without any are left out. */
    public Map<String, Trait> byKind() {
        Map<String, Trait> byId = new HashMap<>();
        traits.forEach(trait -> byId.put(trait.id(), trait));
        Map<String, List<Trait>> own = new HashMap<>();
        for (Trait trait :
                traits.stream().filter(each -> !each.kinds().isEmpty()).toList()) {
            Trait whole = Trait.of(
                    Stream.concat(
                                    Stream.of(trait),
                                    trait.automation().includes().stream()
                                            .map(byId::get)
                                            .filter(Objects::nonNull))
                            .toList(),
                    false);
            trait.kinds()
                    .forEach(kind -> own.computeIfAbsent(kind, unused -> new ArrayList<>())
                            .add(whole));
        }
        Map<String, Trait> all = new HashMap<>();
        own.forEach((kind, list) -> all.put(kind, Trait.of(list, true)));
        return all;
    }

    /** All its formulas and lists of effects, those that are written alike only once. */
    public List<TableFormula> formulas() {
        return Trait.distinct(
                Stream.concat(
                                traits.stream()
                                        .flatMap(trait -> trait.automation().formulas(trait.commands())),
                                script.formulas())
                        .toList(),
                TableFormula::key,
                false);
    }

    /** Whether anything on it is more than commands of plain steps. */
    public boolean isAutomated() {
        return !script.equals(TableScript.NONE)
                || traits.stream()
                        .anyMatch(trait -> trait.automation().isBusy()
                                || trait.commands().stream()
                                        .flatMap(command -> command.script().formulas())
                                        .anyMatch(Objects::nonNull));
    }

    public Optional<Pile> pile(String deck) {
        return decks.stream().filter(pile -> pile.deck().equals(deck)).findFirst();
    }

    /** Whether a map is not one of a choice of boards that was passed over. */
    public boolean isInPlay(String map) {
        return mat(map).map(Mat::insteadOf).isEmpty();
    }

    public boolean seesAll(@Nullable String seat) {
        return seats.stream().anyMatch(each -> each.seesAll() && each.seat().equals(seat));
    }

    public boolean isOptional(String seat) {
        return seats.stream().anyMatch(each -> each.seat().equals(seat));
    }

    /** The table with these maps in play, each in place of the one that it is an alternative to. */
    Table using(List<String> chosen) {
        Map<String, String> used = new HashMap<>();
        chosen.forEach(map -> mat(map).map(Mat::insteadOf).ifPresent(usual -> used.put(usual, map)));
        Map<String, Mat> mats = new LinkedHashMap<>();
        used.keySet()
                .forEach(map -> mats.put(
                        map, new Mat(map, null, true, List.of(), List.of(), null, List.of(), false, 0, Source.of(""))));
        maps.forEach(mat -> mats.put(mat.map(), mat));
        mats.replaceAll((map, mat) -> {
            String usual = Objects.requireNonNullElse(mat.insteadOf(), map);
            String now = used.getOrDefault(usual, usual);
            return mat.replacedBy(now.equals(map) ? null : now);
        });
        List<Pile> moved = decks.stream()
                .map(pile -> {
                    Mat mat = mats.get(pile.map());
                    return mat == null
                                    || mat.insteadOf() == null
                                    || mat.ownDecks().contains(pile.deck())
                            ? pile
                            : pile.on(mat.insteadOf());
                })
                .toList();
        return new Table(
                traits, moved, List.copyOf(mats.values()), palette, dice, counters, turn, charts, seats, areas, script);
    }

    public Optional<Mat> mat(String map) {
        return maps.stream().filter(mat -> mat.map().equals(map)).findFirst();
    }

    /** The values, buttons and reactions that belong to the table itself, and to no piece. */
    public record TableScript(List<TableValue> values, List<Trait.Command> buttons, List<Reaction> reactions) {
        public static final TableScript NONE = new TableScript(List.of(), List.of(), List.of());

        Stream<TableFormula> formulas() {
            return new Automation(List.of(), false, true, 0, null, false, values, List.of(), reactions)
                    .formulas(buttons);
        }
    }
}
