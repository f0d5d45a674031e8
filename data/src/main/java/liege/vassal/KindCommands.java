package liege.vassal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.text.Words;

/** Makes one kind's commands: for each key that a player can give, the steps of all the traits that answer to it. */
final class KindCommands {
    private static final int MOST_COMMANDS = 200;
    private static final int MOST_STEPS = 100;
    private static final int MOST_VISITS = 2000;
    private static final int DEEPEST = 12;

    private final Map<KeyCommand, List<TraitAction>> byKey = new LinkedHashMap<>();
    private final Set<TraitAction> done = new HashSet<>();
    private final Map<TraitAction, String> barred = new HashMap<>();
    private int visits;

    /** The actions of the outermost trait first. */
    KindCommands(List<TraitAction> actions) {
        // A trigger acts after all the other traits.
        actions.stream()
                .sorted(Comparator.comparing(action -> action.use().is("macro")))
                .forEach(action -> byKey.computeIfAbsent(action.key(), unused -> new ArrayList<>())
                        .add(action));
    }

    List<ImportedKind.Feature> features() {
        List<ImportedKind.Feature> features = new ArrayList<>();
        UniqueIds ids = new UniqueIds();
        byKey.forEach((key, actions) -> {
            TraitAction named = actions.stream()
                    .filter(action -> !action.text().isBlank())
                    .findFirst()
                    .orElse(null);
            List<TraitAction> plan = new ArrayList<>();
            visits = 0;
            if ((named == null && key.spelling().isEmpty()) || features.size() >= MOST_COMMANDS) {
                return;
            }
            follow(key, plan, 0);
            List<TraitAction> steps =
                    plan.stream().filter(action -> action.step() != null).toList();
            // An entry that does only the side effects of what it is named for would mislead.
            boolean faithful = named == null
                    ? actions.stream().noneMatch(action -> action.sort() == TraitAction.Sort.BAR)
                    : actions.stream().anyMatch(action -> !action.text().isBlank() && plan.contains(action));
            if (!steps.isEmpty() && steps.size() <= MOST_STEPS && faithful) {
                done.addAll(plan);
                TraitAction lead = plan.stream()
                        .filter(action ->
                                action.key().equals(key) && !action.text().isBlank())
                        .findFirst()
                        .orElse(steps.get(0));
                List<String> words = steps.stream()
                        .map(action -> Objects.requireNonNull(action.step()).get())
                        .toList();
                String name = EncodedValues.name(named == null ? "" : lead.text(), usualName(words.get(0)));
                YamlWriter command = new YamlWriter()
                        .put("name", name)
                        .put("key", key.spelling())
                        .put("do", words.size() == 1 ? words.get(0) : words);
                features.add(new ImportedKind.Feature(
                        lead.use().origin(), "commands", ids.take(name, "command"), command.map()));
            }
        });
        return features;
    }

    /** For a command that has a key and no entry in VASSAL's menu. */
    private static String usualName(String step) {
        Matcher straight = Pattern.compile("shift (?:(-?)\\d+,0|0,(-?)\\d+)").matcher(step);
        if (straight.matches()) {
            return "Move "
                    + (straight.group(1) != null
                            ? (straight.group(1).isEmpty() ? "right" : "left")
                            : straight.group(2).isEmpty() ? "down" : "up");
        }
        return Words.sentence(step);
    }

    /** Adds what a key does to the plan. Gives whether nothing essential had to be left out. */
    private boolean follow(KeyCommand key, List<TraitAction> plan, int depth) {
        boolean whole = depth < DEEPEST && ++visits < MOST_VISITS;
        for (TraitAction action : whole ? byKey.getOrDefault(key, List.of()) : List.<TraitAction>of()) {
            switch (action.sort()) {
                case STEP -> plan.add(action);
                case BAR -> whole = false;
                case ASIDE -> {}
                case CHAIN -> {
                    List<TraitAction> inner = new ArrayList<>();
                    if (!action.chain().stream().allMatch(next -> follow(next, inner, depth + 1))) {
                        barred.put(action, "it sends a command that was not carried over");
                        whole = false;
                    } else if (inner.isEmpty()) {
                        barred.put(action, "none of the commands that it sends was carried over");
                    } else {
                        plan.add(action);
                        plan.addAll(inner);
                    }
                }
            }
        }
        return whole;
    }

    boolean isDone(TraitAction action) {
        return done.contains(action);
    }

    /** What has been lost of an action, or nothing. */
    String flaw(TraitAction action) {
        if (!action.flaw().isEmpty() && (isDone(action) || action.sort() != TraitAction.Sort.STEP)) {
            return action.flaw();
        }
        if (!isDone(action)) {
            return barred.getOrDefault(action, "no command that was carried over sends its key");
        }
        boolean thinned = action.chain().stream()
                .anyMatch(key ->
                        !byKey.containsKey(key) || !byKey.get(key).stream().allMatch(this::isDone));
        return thinned ? "its reports, and the properties that it sets, are left out" : "";
    }
}
