package liege.table.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which elements a rule is for: by tag, id, class, attribute and place, and by those of the elements round them. */
final class CssSelector {
    private static final int LONGEST = 1_000;
    private static final Pattern TOKEN = Pattern.compile("\\s*+(?<join>[>+~])\\s*+|(?<gap>\\s++)"
            + "|(?<name>[.#]?[\\w\\P{ASCII}-]++|\\*)|:(?<pseudo>[a-z-]++(?:\\(\\d{1,6}\\))?)"
            + "|\\[(?<attribute>[\\w-]++)(?:(?<test>[~^$*]?)=[\"']?(?<value>[^\\]\"']*+)[\"']?)?]");

    /** Tests of one element, and how it stands to the element of the step before. */
    private record Step(char join, List<Predicate<SvgNode>> tests) {}

    private final List<Step> steps = new ArrayList<>(List.of(new Step(' ', new ArrayList<>())));
    private long specificity;
    private String key = "*";

    private CssSelector() {}

    /** Nothing for a kind of selector that is not known here. */
    static Optional<CssSelector> parse(String text) {
        CssSelector selector = new CssSelector();
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; at < text.length(); at = token.end()) {
            if (at > LONGEST || !token.region(at, text.length()).lookingAt() || !selector.take(token)) {
                return Optional.empty();
            }
        }
        return Optional.of(selector);
    }

    private boolean take(Matcher token) {
        String join = token.group("gap") != null ? " " : token.group("join");
        if (join != null) {
            key = "*";
            return steps.add(new Step(join.charAt(0), new ArrayList<>()));
        }
        String name = token.group("name");
        Predicate<SvgNode> test;
        if (name != null) {
            test = node -> node.names().contains(name);
            key = name;
            specificity += name.startsWith("#") ? 1_000_000 : name.startsWith(".") ? 1_000 : name.equals("*") ? 0 : 1;
        } else {
            test = token.group("pseudo") != null ? pseudo(token.group("pseudo")) : attribute(token);
            specificity += 1_000;
        }
        return test != null && steps.get(steps.size() - 1).tests().add(test);
    }

    private static @Nullable Predicate<SvgNode> pseudo(String name) {
        return switch (name) {
            case "root" -> node -> node.parent == null;
            case "first-child" -> node -> node.position == 1;
            case "last-child" -> node -> node.parent == null || node.position == node.parent.elements;
            case "hover", "active", "focus", "visited" -> node -> false;
            default -> name.startsWith("nth-child(") ? node -> name.equals("nth-child(" + node.position + ")") : null;
        };
    }

    private static Predicate<SvgNode> attribute(Matcher token) {
        String name = token.group("attribute");
        String test = token.group("test");
        String wanted = token.group("value");
        return node -> node.attributes.containsKey(name)
                && node.get(name).length() <= LONGEST
                && (test == null
                        || switch (test) {
                            case "^" -> node.get(name).startsWith(wanted);
                            case "$" -> node.get(name).endsWith(wanted);
                            case "*" -> node.get(name).contains(wanted);
                            case "~" -> (" " + node.get(name) + " ").contains(" " + wanted + " ");
                            default -> node.get(name).equals(wanted);
                        });
    }

    /** One of the {@link SvgNode#names} of any element that it matches. */
    String key() {
        return key;
    }

    long specificity() {
        return specificity;
    }

    boolean matches(SvgNode node, SvgBudget budget) {
        return matches(steps.size() - 1, node, budget);
    }

    private boolean matches(int index, SvgNode node, SvgBudget budget) {
        Step step = steps.get(index);
        budget.steps(1 + step.tests().size());
        if (!step.tests().stream().allMatch(test -> test.test(node))) {
            return false;
        }
        boolean upwards = step.join() == ' ' || step.join() == '>';
        boolean far = step.join() == ' ' || step.join() == '~';
        SvgNode other = upwards ? node.parent : node.previous;
        while (index > 0 && other != null) {
            if (matches(index - 1, other, budget)) {
                return true;
            }
            other = !far ? null : upwards ? other.parent : other.previous;
        }
        return index == 0;
    }
}
