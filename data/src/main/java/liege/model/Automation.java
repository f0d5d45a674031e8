package liege.model;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a trait that follows formulas.
 *
 * @param includes the ids of traits that come after its own entries, in order
 * @param scripted whether the table leaves the wording of their moves and commands, their marks and their angle to it
 * @param snaps whether they go to the middle of a space
 * @param angle at which they come into play
 * @param mat the part of them, measured from the centre, that carries cargo
 * @param overlays the topmost first
 */
public record Automation(
        List<String> includes,
        boolean scripted,
        boolean snaps,

        int angle,
        @Nullable Area mat,
        boolean cargo,
        List<TableValue> values,
        List<PieceOverlay> overlays,
        List<Reaction> reactions) {

    public static final Automation NONE =
            new Automation(List.of(), false, true, 0, null, false, List.of(), List.of(), List.of());

    /** What several come to, in order. Of two values with one name, the later or else the earlier stands. */
    static Automation of(List<Automation> all, boolean laterWins) {
        return new Automation(
                List.of(),
                all.stream().anyMatch(Automation::scripted),
                all.stream().allMatch(Automation::snaps),
                all.stream().mapToInt(Automation::angle).sum(),
                all.stream()
                        .flatMap(each -> Stream.ofNullable(each.mat))
                        .findFirst()
                        .orElse(null),
                all.stream().anyMatch(Automation::cargo),
                Trait.distinct(joined(all, Automation::values), TableValue::name, laterWins),
                joined(all, Automation::overlays),
                joined(all, Automation::reactions));
    }

    private static <T> List<T> joined(List<Automation> all, Function<Automation, List<T>> part) {
        return all.stream().flatMap(each -> part.apply(each).stream()).toList();
    }

    boolean isBusy() {
        return scripted
                || mat != null
                || !values.isEmpty()
                || !overlays.isEmpty()
                || reactions.stream().anyMatch(reaction -> reaction.timing() != Reaction.Timing.COMMAND);
    }

    /** Its own formulas and those of some commands. */
    Stream<TableFormula> formulas(List<Trait.Command> commands) {
        return Stream.<Stream<@Nullable TableFormula>>of(
                        values.stream().<@Nullable TableFormula>map(TableValue::formula),
                        overlays.stream().flatMap(PieceOverlay::formulas),
                        reactions.stream().flatMap(Reaction::formulas),
                        commands.stream().flatMap(command -> command.script().formulas()))
                .flatMap(Function.identity())
                .filter(Objects::nonNull);
    }

    /**
     * What a piece or the table does of itself. A command passes down a piece's reactions in order, and back up again.
     *
     * @param commands the ids of those that it is for. A ban without any is for all
     * @param log the line that it writes, worded for each reader
     * @param hides whether a ban takes its commands out of the menu, where otherwise they are greyed
     * @param reason what a ban tells the player
     */
    public record Reaction(
            String id,
            Timing timing,
            List<String> commands,
            @Nullable TableFormula when,
            @Nullable TableFormula effects,
            @Nullable TableFormula log,
            boolean hides,
            String reason,
            Source source) {

        /** When it happens. */
        public enum Timing {
            /** Stops a command on its way down. */
            BAN,
            /** Stops a player from moving the piece. */
            HOLD,
            /** Stands for the command's own effects. */
            COMMAND,
            BEFORE,
            AFTER,
            MOVE,
            DROP,
            DRAW,
            START,
            TURN
        }

        /** The place of a command's own effects among the reactions. */
        public static Reaction to(Trait.Command command) {
            return new Reaction(
                    command.id(), Timing.COMMAND, List.of(command.id()), null, null, null, false, "", command.source());
        }

        public boolean isFor(String command) {
            return commands.contains(command) || (timing == Timing.BAN && commands.isEmpty());
        }

        Stream<@Nullable TableFormula> formulas() {
            return Stream.of(when, effects, log);
        }
    }

    /**
     * A text or a number that a piece or the table keeps, or works out, under a name.
     *
     * @param formula gives it for as long as nothing has been stored
     * @param min where adding to it stops, as does {@code max}
     * @param open whether a piece's is read also by those who do not see the piece's face
     * @param counter the id of the counter that holds one of the table's, or empty
     */
    public record TableValue(
            String name,
            String start,
            @Nullable TableFormula formula,
            int min,
            int max,
            boolean wrap,
            boolean open,
            String counter,
            Source source) {

        /** The name of a value that belongs to a map, or to a zone of it, both by their names. Either may be empty. */
        public static String within(String map, String zone, String name) {
            return map.isEmpty() ? name : zone.isEmpty() ? map + " / " + name : map + " / " + zone + " / " + name;
        }

        /** The nearest number that it can take, or the one that it wraps round to. */
        public int bounded(long number) {
            return (int)
                    (wrap
                            ? min + Math.floorMod(number - min, max - (long) min + 1)
                            : Math.max(min, Math.min(max, number)));
        }
    }
}
