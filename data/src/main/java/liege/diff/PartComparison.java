package liege.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares two {@link ModulePart}s and all inside them. */
final class PartComparison {
    /** More things than this with one and the same change share a line. */
    private static final int CROWD = 20;

    private static final int NAMED = 8;

    /** The things whose parts mean nothing without them. */
    private static final Set<String> OWNERS = Set.of("scenario", "layout", "list", "trait", "palette page");

    private final List<Difference> found = new ArrayList<>();

    List<Difference> differences() {
        Map<String, List<Difference>> alike = found.stream().collect(Collectors.groupingBy(Difference::change));
        List<Difference> told = new ArrayList<>();
        for (Difference each : found) {
            List<Difference> crowd = alike.get(each.change());
            if (crowd != null && crowd.size() <= CROWD) {
                told.add(each);
            } else if (crowd != null) {
                String names =
                        crowd.stream().limit(NAMED).map(Difference::subject).collect(Collectors.joining("; "));
                told.add(new Difference(
                        names + " and " + (crowd.size() - NAMED) + " more", each.change(), each.place()));
                alike.remove(each.change());
            }
        }
        return told;
    }

    void compare(String within, ModulePart old, ModulePart now) {
        String subject = within + now.title();
        if (!old.key().equals(now.key())) {
            found.add(new Difference(subject, "id " + old.key() + " → " + now.key(), now.place()));
        }
        for (String key : union(old.facts().keySet(), now.facts().keySet())) {
            String before = old.facts().get(key);
            String after = now.facts().get(key);
            // Which end a connection starts at is only noted once it matters, and that is told by another fact.
            boolean moot = key.equals("start") && now.noun().equals("connection") && (before == null || after == null);
            if (!Objects.equals(before, after) && !moot) {
                String absent = now.noun().equals(ModulePart.OVERLAY)
                        ? "inherited"
                        : ValuePhrases.YES.equals(before == null ? after : before) ? "no" : "none";
                found.add(new Difference(
                        subject,
                        key + " " + Objects.toString(before, absent) + " → " + Objects.toString(after, absent),
                        now.place()));
            }
        }
        String inner = OWNERS.contains(now.noun()) ? subject + ", " : within;
        for (String plural : union(old.parts().keySet(), now.parts().keySet())) {
            List<ModulePart> olds = old.parts().getOrDefault(plural, List.of());
            List<ModulePart> nows = now.parts().getOrDefault(plural, List.of());
            if ((olds.isEmpty() ? nows : olds).get(0).key().isEmpty()) {
                byPosition(subject + ", ", olds, nows);
            } else if (!byKey(inner, olds, nows)
                    && !List.of("connections", "overlays", "attributes", "members", "piles", "mats")
                            .contains(plural)) {
                found.add(new Difference(
                        subject,
                        plural + " in another order, starting with "
                                + nows.get(0).title(),
                        now.place()));
            }
        }
    }

    /** Says whether those that stay have kept their order. */
    private boolean byKey(String within, List<ModulePart> olds, List<ModulePart> nows) {
        Map<ModulePart, Integer> left = new IdentityHashMap<>();
        IntStream.range(0, olds.size()).forEach(i -> left.put(olds.get(i), i));
        Map<ModulePart, ModulePart> was = new IdentityHashMap<>();
        // Several connections may share a key, and a thing with a new id is known by its name.
        List<Function<ModulePart, Object>> marks = List.of(
                thing -> List.of(thing.key(), thing.facts()),
                ModulePart::key,
                thing -> thing.facts().getOrDefault("name", "key " + thing.key()));
        for (Function<ModulePart, Object> mark : marks) {
            Map<Object, Deque<ModulePart>> waiting = new HashMap<>();
            olds.stream()
                    .filter(old -> left.get(old) != null)
                    .forEach(old -> waiting.computeIfAbsent(mark.apply(old), unused -> new ArrayDeque<>())
                            .add(old));
            for (ModulePart now : nows) {
                ModulePart old = was.containsKey(now)
                        ? null
                        : waiting.getOrDefault(mark.apply(now), new ArrayDeque<>())
                                .poll();
                if (old != null) {
                    was.put(now, old);
                    left.remove(old);
                }
            }
        }
        olds.stream().filter(left::containsKey).forEach(old -> removed(within, old));
        for (ModulePart now : nows) {
            Optional.ofNullable(was.get(now))
                    .ifPresentOrElse(old -> compare(within, old, now), () -> added(within, now));
        }
        Iterator<ModulePart> staying =
                olds.stream().filter(old -> !left.containsKey(old)).iterator();
        return nows.stream()
                .map(was::get)
                .filter(Objects::nonNull)
                .allMatch(old -> old.key().equals(staying.next().key()));
    }

    private void byPosition(String within, List<ModulePart> olds, List<ModulePart> nows) {
        for (AbstractDelta<ModulePart> delta :
                DiffUtils.diff(olds, nows, PartComparison::isSame).getDeltas()) {
            List<ModulePart> gone = delta.getSource().getLines();
            List<ModulePart> come = delta.getTarget().getLines();
            for (int i = 0; i < Math.max(gone.size(), come.size()); i++) {
                ModulePart old = i < gone.size()
                        ? numbered(gone.get(i), delta.getSource().getPosition() + i)
                        : null;
                ModulePart now = i < come.size()
                        ? numbered(come.get(i), delta.getTarget().getPosition() + i)
                        : null;
                if (old != null && now != null && old.noun().equals(now.noun())) {
                    compare(within, old, now);
                } else {
                    Optional.ofNullable(old).ifPresent(thing -> removed(within, thing));
                    Optional.ofNullable(now).ifPresent(thing -> added(within, thing));
                }
            }
        }
    }

    private static boolean isSame(ModulePart one, ModulePart other) {
        return one.noun().equals(other.noun())
                && one.facts().equals(other.facts())
                && one.parts().equals(other.parts());
    }

    private static ModulePart numbered(ModulePart thing, int index) {
        return new ModulePart("", thing.noun(), "element " + (index + 1), thing.place(), thing.facts(), thing.parts());
    }

    private void added(String within, ModulePart now) {
        if (now.noun().equals(ModulePart.OVERLAY)) {
            compare(within, now.blank(), now);
            return;
        }
        found.add(new Difference(within + now.title(), describe(now) + " added", now.place()));
        if (!OWNERS.contains(now.noun())) {
            now.parts()
                    .values()
                    .forEach(parts ->
                            parts.stream().filter(part -> !part.key().isEmpty()).forEach(part -> added(within, part)));
        }
    }

    private void removed(String within, ModulePart old) {
        if (old.noun().equals(ModulePart.OVERLAY)) {
            compare(within, old, old.blank());
        } else {
            found.add(new Difference(within + old.title(), describe(old) + " removed", null));
        }
    }

    private static String describe(ModulePart thing) {
        return thing.noun().equals("connection") ? thing.facts().get("kind") + " connection" : thing.noun();
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        Set<String> both = new LinkedHashSet<>(other);
        both.addAll(one);
        return both;
    }
}
