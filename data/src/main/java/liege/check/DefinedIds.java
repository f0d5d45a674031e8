package liege.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.model.Source;
import liege.model.Table;

/** The ids that the module defines, by sort, and the check of those that it uses. */
final class DefinedIds {
    /** The sorts of thing that have ids. */
    enum Sort {
        SEAT,
        OPTION,
        LIST,
        PACK,
        ATTRIBUTE,
        LAYOUT,
        SPACE,
        BOX,
        TRACK,
        REGION,
        TERRAIN,
        PIECE,
        CARD,
        DECK,
        SCENARIO,
        MAP,
        ROSTER,
        TRAIT;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Use(Sort sort, String id, Source source) {}

    private final ProblemList report;
    private final Map<Sort, Map<String, Source>> defined = new EnumMap<>(Sort.class);
    private final Set<Sort> incomplete = EnumSet.noneOf(Sort.class);
    private final Set<Use> postponed = new LinkedHashSet<>();

    private boolean dropped;

    DefinedIds(ProblemList report) {
        this.report = report;
    }

    private Map<String, Source> of(Sort sort) {
        return defined.computeIfAbsent(sort, unused -> new LinkedHashMap<>());
    }

    Set<String> ids(Sort sort) {
        return of(sort).keySet();
    }

    /** The ids of the spaces and boxes, and of the places that every game has besides. */
    Set<String> places() {
        Set<String> all = new LinkedHashSet<>(List.of("table.supply", "table.out"));
        all.addAll(ids(Sort.SPACE));
        all.addAll(ids(Sort.BOX));
        ids(Sort.SEAT).forEach(seat -> all.addAll(List.of(seat + ".hand", seat + ".supply", seat + ".out")));
        ids(Sort.DECK).forEach(deck -> all.addAll(List.of(deck + ".deck", deck + ".discards")));
        ids(Sort.MAP).forEach(map -> all.add(map + Table.GROUND));
        return all;
    }

    /** Notes an id that may be defined more than once, as a terrain is on each map. */
    void note(Sort sort, String id, Source source) {
        of(sort).putIfAbsent(id, source);
    }

    /** Notes an id, unless one of its own or a rival sort has it already, which is an error. */
    boolean define(Sort sort, Sort rival, String id, Source source) {
        Sort holder = of(sort).containsKey(id) ? sort : rival;
        Source earlier = of(holder).get(id);
        if (earlier != null) {
            report.error(
                    source,
                    say(
                            "{0} is already the id of a {1}, at {2}:{3}; give this one another",
                            ProblemList.quote(id), noun(holder.word()), earlier.file(), earlier.line()));
            return false;
        }
        note(sort, id, source);
        return true;
    }

    /** Some ids of these sorts were lost to an error that has been reported, so an unknown one proves nothing. */
    void doubt(Sort... sorts) {
        Collections.addAll(incomplete, sorts);
    }

    void doubtIfDamaged(Field field, Sort... sorts) {
        if (field.isDamaged()) {
            doubt(sorts);
        }
    }

    /** A declaration has been dropped for its error. The data's uses of it are passed over, but the rules' would not be. */
    void noteDropped() {
        dropped = true;
    }

    boolean anyDoubted() {
        return dropped || !incomplete.isEmpty();
    }

    boolean isDoubted(Sort sort) {
        return incomplete.contains(sort);
    }

    /** Whether the id is defined, with an error if it certainly is not. */
    boolean check(Sort sort, String id, Source source) {
        boolean known = of(sort).containsKey(id);
        if (!known && !isDoubted(sort)) {
            report.error(
                    source,
                    say("no {0} {1}", noun(sort.word()), ProblemList.quote(id)) + report.suggest(id, ids(sort)));
        }
        return known;
    }

    /** The id that a field holds, if it holds one that is defined. */
    Optional<String> resolve(Sort sort, Field field) {
        return field.written().filter(id -> check(sort, id, field.valueSource()));
    }

    /** Like {@link #resolve}, for ids that only one map or piece has. They come from the field {@code home}. */
    Optional<String> resolve(String noun, Field field, Collection<String> known, Field home) {
        Optional<String> id = field.written();
        if (id.isPresent() && !known.contains(id.get()) && !home.isDamaged()) {
            report.error(
                    field.valueSource(),
                    say("no {0} {1}", noun, ProblemList.quote(id.get()))
                            + (known.isEmpty()
                                    ? say("; add it under \"{0}\" first", home.id())
                                    : report.suggest(id.get(), known)));
        }
        return id.filter(known::contains);
    }

    /** Checks an id once every file has been read. */
    void checkLater(Sort sort, String id, Source source) {
        postponed.add(new Use(sort, id, source));
    }

    void checkPostponed() {
        postponed.forEach(use -> check(use.sort(), use.id(), use.source()));
    }
}
