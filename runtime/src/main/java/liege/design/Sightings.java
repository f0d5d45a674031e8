package liege.design;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.Seed;
import liege.engine.TracedPlayout;
import liege.model.Kind;
import liege.model.Source;
import liege.rules.check.Coverage;

/** Plays games at random, with a liking for what has not been tried, and adds up what they see. */
final class Sightings {
    /** What a decision costs besides the rules' steps, and each of its options. */
    private static final int DECISION = 2_000;

    private static final int OPTION = 20;

    int games;
    int finished;
    long steps;

    boolean fought;
    boolean couldFight;

    final Set<String> winners = new HashSet<>();

    /** The seats that have had more than one option. */
    final Set<String> choosers = new HashSet<>();

    /** The statements and effects that were reached; and the lines of those that ran outside a listing. */
    final Set<Source> ran = new HashSet<>();

    private final Set<Source> happened = new HashSet<>();

    /** By kind: the decisions in which an option named it, and the finished games that it started on the map. */
    final Map<String, Integer> named = new HashMap<>();

    final Map<String, Integer> stood = new HashMap<>();

    /** The kinds that have changed place or face. */
    final Set<String> stirred = new HashSet<>();

    private final Map<Coverage.Probe, Long> asked = new HashMap<>();
    private final Set<Coverage.Probe> affirmed = new HashSet<>();
    private final Set<List<Object>> tried = new HashSet<>();

    /** What one game tells, by the numbers of its own compilation. */
    private static final class Watch implements TracedPlayout.Observer {
        final boolean[] reached;
        final boolean[] done;
        final long[] asked;
        final boolean[] affirmed;
        boolean fought;
        boolean finished;

        Watch(TracedPlayout traced) {
            reached = new boolean[traced.lines().size()];
            done = new boolean[reached.length];
            asked = new long[traced.probes().size()];
            affirmed = new boolean[asked.length];
        }

        @Override
        public void ran(int line, boolean listing) {
            reached[line] = true;
            done[line] |= !listing;
        }

        @Override
        public void probed(int probe, boolean yes) {
            asked[probe]++;
            affirmed[probe] |= yes;
        }

        @Override
        public void fought(int space) {
            fought = true;
        }
    }

    /** A game that fails, or takes more than so many steps, counts for as far as it went. */
    void play(TracedPlayout traced, SplittableRandom random, long mostSteps, BooleanSupplier wanted) {
        Watch watch = new Watch(traced);
        List<Kind> kinds = traced.module().kinds();
        long limit = steps + mostSteps;
        games++;
        try {
            TracedPlayout.Run run = traced.start(Seed.of(games), watch);
            Playout game = run.playout();
            Map<Integer, List<Integer>> before = run.positions();
            List<Integer> onMap = run.kindsOnMap();
            for (int seat = game.seat(); seat >= 0 && game.count(seat) > 0; seat = game.seat()) {
                if (steps > limit || !wanted.getAsBoolean()) {
                    break;
                } else if (game.count(seat) > 1) {
                    choosers.add(traced.module().seats().get(seat).id());
                }
                steps += DECISION + (long) OPTION * game.count(seat);
                game.take(seat, choose(run, seat, kinds, random));
                steps += run.worked();
            }
            Map<Integer, List<Integer>> after = run.positions();
            after.forEach((kind, places) -> {
                if (!places.equals(before.get(kind))) {
                    stirred.add(kinds.get(kind).id());
                }
            });
            Result result = game.result();
            if (result != null) {
                finished++;
                watch.finished = true;
                winners.addAll(result.winners());
                onMap.forEach(kind -> stood.merge(kinds.get(kind).id(), 1, Integer::sum));
            }
        } catch (Refusal fault) {
            // The hunt of `liege test` tells of faults, with a game that shows them.
        }
        add(traced, watch);
    }

    private int choose(TracedPlayout.Run run, int seat, List<Kind> kinds, SplittableRandom random) {
        List<Integer> fresh = new ArrayList<>();
        Set<Integer> subjects = new HashSet<>();
        int count = run.playout().count(seat);
        for (int option = 0; option < count; option++) {
            int kind = run.subject(seat, option);
            if (kind >= 0 && subjects.add(kind)) {
                named.merge(kinds.get(kind).id(), 1, Integer::sum);
            }
            if (!tried.contains(List.<Object>of(run.verb(seat, option), kind))) {
                fresh.add(option);
            }
        }
        int chosen = fresh.isEmpty() ? random.nextInt(count) : fresh.get(random.nextInt(fresh.size()));
        tried.add(List.of(run.verb(seat, chosen), run.subject(seat, chosen)));
        return chosen;
    }

    private void add(TracedPlayout traced, Watch watch) {
        fought |= watch.fought;
        couldFight |= traced.countsFights();
        for (int number = 0; number < watch.reached.length; number++) {
            TracedPlayout.Line line = traced.lines().get(number);
            if (watch.reached[number]) {
                ran.add(line.at());
            }
            if (watch.done[number]) {
                happened.add(lineOf(line.at()));
            }
        }
        List<Coverage.Probe> probes = traced.probes();
        for (int number = 0; number < watch.asked.length; number++) {
            Coverage.Probe probe = probes.get(number);
            if (watch.asked[number] > 0 || (watch.finished && traced.isProbedForBots(number))) {
                asked.merge(probe, watch.asked[number], Long::sum);
            }
            if (watch.affirmed[number]) {
                affirmed.add(probe);
            }
        }
    }

    private static Source lineOf(Source at) {
        return new Source(at.file(), at.line(), 1);
    }

    /** Whether anything on a place's line has happened. */
    boolean ranOn(Source at) {
        return happened.contains(lineOf(at));
    }

    /** The settings that the module gives and that were never read, in any scenario. */
    Stream<Coverage.Probe> unread() {
        return asked.keySet().stream()
                .filter(probe -> probe.declared() != null
                        && asked.entrySet().stream()
                                .noneMatch(other -> other.getValue() > 0
                                        && Objects.equals(
                                                probe.declared(), other.getKey().declared())));
    }

    /** The formulas that were asked so often, and always said no. */
    Stream<Source> refusals(int times) {
        return asked.entrySet().stream()
                .filter(each -> each.getKey().declared() == null
                        && each.getValue() >= times
                        && !affirmed.contains(each.getKey()))
                .map(each -> each.getKey().at());
    }
}
