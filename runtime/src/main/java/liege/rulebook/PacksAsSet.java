package liege.rulebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.PackReference;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Source;
import liege.model.Value;
import liege.rules.check.DeclaredName;
import liege.rules.run.ValueCoding;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;

/** A module's packs in the order that their hooks run, with each setting's value and every option at its default. */
final class PacksAsSet {
    private static final Source NOWHERE = Source.of("");
    private static final Pattern DEFAULT = Pattern.compile("(?m)^default (\\w+)\\.(\\w+) = (.*)$");
    private static final Pattern TEST = Pattern.compile("(!?)(@|some:)?([\\w.-]+)([*~]|=.*)?");

    final List<PackReference.Pack> packs = new ArrayList<>();

    private final Module module;
    private final ModuleFacts facts;
    private final Map<String, Map<String, SetValue>> settings = new HashMap<>();

    PacksAsSet(Module module, PackReference reference, ModuleFacts facts) {
        this.module = module;
        this.facts = facts;
        Set<String> known = module.packs().stream().map(PackUse::id).collect(Collectors.toCollection(HashSet::new));
        module.packs().forEach(use -> reference.pack(use.id()).ifPresent(pack -> add(pack, reference, known)));
        packs.forEach(this::passDefaultsOn);
        packs.add(reference.own());
    }

    private void add(PackReference.Pack pack, PackReference reference, Set<String> known) {
        for (DeclaredName other : pack.declared(DeclaredName.Role.INCLUDES)) {
            if (known.add(other.name())) {
                reference.pack(other.name()).ifPresent(included -> add(included, reference, known));
            }
        }
        packs.add(pack);
        Map<String, Value> given = new HashMap<>();
        module.packs().stream()
                .filter(use -> use.id().equals(pack.id()))
                .flatMap(use -> use.settings().entries().stream())
                .forEach(entry -> given.put(entry.key().replace('_', '-'), chosen(entry.value())));
        Map<String, SetValue> own = new LinkedHashMap<>();
        for (DeclaredName setting : pack.declared(DeclaredName.Role.SETTING)) {
            Value usual = ValueCoding.written(setting.fallback(), NOWHERE);
            own.put(
                    setting.id(),
                    new SetValue(
                            setting, given.getOrDefault(setting.id(), usual), usual, given.containsKey(setting.id())));
        }
        settings.put(pack.id(), own);
    }

    private Value chosen(Value value) {
        if (!(value instanceof Value.Entries entries)) {
            return value;
        } else if (entries.entries().size() == 1 && entries.get("option").orElse(null) instanceof Value.Scalar id) {
            return module.options().stream()
                    .filter(option -> option.id().equals(id.text()))
                    .findFirst()
                    .map(GameOption::fallback)
                    .map(fallback -> ValueCoding.written(fallback, id.source()))
                    .orElse(value);
        }
        return new Value.Entries(
                entries.entries().stream()
                        .map(entry -> new Value.Entry(entry.key(), chosen(entry.value()), entry.source()))
                        .toList(),
                entries.source());
    }

    private void passDefaultsOn(PackReference.Pack pack) {
        pack.files().stream()
                .flatMap(file -> DEFAULT.matcher(file.text()).results())
                .forEach(line -> {
                    Value usual = worked(pack.id(), new Value.Scalar("= " + line.group(3), NOWHERE));
                    settings.getOrDefault(line.group(1).replace('_', '-'), new HashMap<>())
                            .computeIfPresent(
                                    line.group(2).replace('_', '-'),
                                    (id, old) -> old.given() ? old : new SetValue(old.declared(), usual, usual, false));
                });
    }

    /** A default that is a plain value, another setting or a sum of lists is known. Any other stays a formula. */
    private Value worked(String pack, Value.Scalar formula) {
        try {
            return known(pack, FormulaParser.formula(formula));
        } catch (RuleMistake notPlain) {
            return formula;
        }
    }

    private Value known(String pack, Expr part) {
        if (part instanceof Expr.Binary sum
                && sum.operator().equals("+")
                && known(pack, sum.left()) instanceof Value.Items first
                && known(pack, sum.right()) instanceof Value.Items second) {
            return new Value.Items(
                    Stream.concat(first.items().stream(), second.items().stream())
                            .toList(),
                    NOWHERE);
        }
        return Optional.of(part)
                .flatMap(each -> each instanceof Expr.Name name
                        ? setting(pack, name.name().replace('_', '-'))
                        : Optional.empty())
                .map(SetValue::value)
                .orElseGet(() -> ValueCoding.written(part));
    }

    Map<String, SetValue> settings(String pack) {
        return settings.getOrDefault(pack, Map.of());
    }

    /** One of a pack's own, or as {@code pack.name} another's. */
    Optional<SetValue> setting(String pack, String name) {
        int dot = name.indexOf('.');
        return Optional.ofNullable(
                settings(dot < 0 ? pack : name.substring(0, dot)).get(name.substring(dot + 1)));
    }

    /** The tests of a condition, each as its denial, its sort, its name and what follows that. */
    static Stream<Matcher> tests(String condition) {
        return Stream.of(condition.split("[ |]+")).map(TEST::matcher).filter(Matcher::matches);
    }

    boolean holds(String pack, String condition) {
        return Stream.of(condition.split("\\|", -1))
                .anyMatch(all -> tests(all)
                        .allMatch(test -> passes(pack, test) == test.group(1).isEmpty()));
    }

    private boolean passes(String pack, Matcher test) {
        String name = test.group(3);
        String how = test.group(4) == null ? "" : test.group(4);
        if (test.group(2) != null) {
            return test.group(2).equals("@") ? settings.containsKey(name) : facts.some(name, how.replaceFirst("=", ""));
        }
        return setting(pack, name)
                .filter(setting -> switch (how) {
                    case "" -> setting.isOn();
                    case "*" -> setting.given();
                    case "~" -> setting.hasFormula();
                    default -> setting.holds(how.substring(1));
                })
                .isPresent();
    }
}
