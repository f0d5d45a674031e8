package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import liege.table.svg.CssText.Block;
import liege.table.svg.CssText.Declaration;

/** Turns an image's style sheets and {@code style} attributes into plain attributes, the strongest rule winning. */
final class CssCascade {
    private static final Set<String> ALWAYS = Set.of("@media screen", "@media all");
    private static final List<String> HARMLESS = List.of(
            "@charset", "@namespace", "@page", "@keyframes", "@media print", "@media (prefers-color-scheme: dark)");

    /** Attributes that no style sets. */
    private static final Set<String> NOT_PROPERTIES = Set.of("id", "class", "style", "href", "xmlns");

    private record Rule(CssSelector selector, int order, List<Declaration> declarations) {}

    private final Map<String, List<Rule>> rules = new HashMap<>();
    private final SvgBudget budget;
    private final Consumer<String> flaws;
    private int order;

    CssCascade(SvgBudget budget, Consumer<String> flaws) {
        this.budget = budget;
        this.flaws = flaws;
    }

    /** @param imports is given each {@code @import} as it is met, and may add that sheet */
    void add(String sheet, Consumer<String> imports) {
        for (Block block : CssText.blocks(sheet)) {
            budget.steps(200);
            if (ALWAYS.contains(block.head())) {
                CssText.blocks(block.body()).forEach(inner -> add(inner, imports));
            } else {
                add(block, imports);
            }
        }
    }

    private void add(Block block, Consumer<String> imports) {
        String head = block.head().toLowerCase(Locale.ROOT);
        if (head.startsWith("@import")) {
            imports.accept(block.head());
        } else if (head.startsWith("@font-face")) {
            flaws.accept(say("its own fonts are not loaded; turn its text into paths"));
        } else if (!head.startsWith("@")) {
            List<Declaration> declarations = declarations(block.body());
            for (String text : CssText.split(block.head(), ",")) {
                budget.steps(200);
                CssSelector.parse(text.strip())
                        .ifPresentOrElse(
                                selector -> rules.computeIfAbsent(selector.key(), key -> new ArrayList<>())
                                        .add(new Rule(selector, order++, declarations)),
                                () -> flaws.accept(ignored(text)));
            }
        } else if (HARMLESS.stream().noneMatch(head::startsWith)) {
            flaws.accept(ignored(block.head()));
        }
    }

    private static String ignored(String head) {
        return say("its style for {0} is not applied", SvgGaps.quoted(head.strip()));
    }

    private List<Declaration> declarations(String body) {
        return CssText.declarations(body).stream()
                .filter(declaration -> !NOT_PROPERTIES.contains(declaration.property()))
                .flatMap(declaration -> CssShorthand.expanded(declaration).stream())
                .flatMap(declaration -> plain(declaration).stream())
                .toList();
    }

    private Optional<Declaration> plain(Declaration written) {
        Optional<String> value = CssValues.plain(written.property(), written.value());
        if (value.isEmpty()) {
            flaws.accept(SvgGaps.notApplied(written.property(), written.value()));
        }
        return value.map(plain -> new Declaration(written.property(), plain, written.important()));
    }

    void apply(SvgNode root) {
        // Selectors see the attributes as they were written.
        Map<SvgNode, Map<String, String>> styles = new IdentityHashMap<>();
        root.walk(node -> styles.put(node, style(node)));
        styles.forEach((node, style) -> {
            node.attributes.clear();
            node.attributes.putAll(style);
        });
    }

    private Map<String, String> style(SvgNode node) {
        List<Declaration> declarations = new ArrayList<>();
        if (!rules.isEmpty()) {
            node.names().stream()
                    .flatMap(name -> rules.getOrDefault(name, List.of()).stream())
                    .filter(rule -> rule.selector().matches(node, budget))
                    .sorted(Comparator.comparingLong(
                                    (Rule rule) -> rule.selector().specificity())
                            .thenComparingInt(Rule::order))
                    .forEach(rule -> {
                        budget.steps(rule.declarations().size());
                        declarations.addAll(rule.declarations());
                    });
        }
        declarations.addAll(declarations(node.get("style")));
        declarations.sort(Comparator.comparing(Declaration::important));
        Map<String, String> style = new LinkedHashMap<>();
        node.attributes.forEach((name, value) -> {
            if (!name.equals("style") && !name.equals("class")) {
                plain(new Declaration(name, value, false)).ifPresent(plain -> style.put(name, plain.value()));
            }
        });
        declarations.forEach(declaration -> style.put(declaration.property(), declaration.value()));
        declarations.forEach(
                declaration -> budget.characters(declaration.value().length()));
        return style;
    }
}
