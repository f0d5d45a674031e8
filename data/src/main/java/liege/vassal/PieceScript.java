package liege.vassal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Untranslatable;
import org.jspecify.annotations.Nullable;

/** Gathers what a piece's traits give, the outermost first, and makes one menu of their commands as VASSAL does. */
final class PieceScript {
    /** One entry of the menu, which every trait with its key shares. */
    private static final class Entry {
        final int position;
        final String origin;
        final String id;
        final String key;
        String name = "";
        Formula when = Formula.TRUE;
        boolean gap;
        List<Object> button = List.of();
        List<String> members = List.of();

        Entry(int position, String origin, String id, String key) {
            this.position = position;
            this.origin = origin;
            this.id = id;
            this.key = key;
        }
    }

    /** What giving a command leads to on this piece. */
    private static final class Handling {
        final Set<String> sends = new HashSet<>();
        List<Object> asks = List.of();
        String failure = "";
        int handlers;
    }

    final VassalPiece piece;
    final ModuleScript module;

    /** The last text that each key has. */
    final Map<String, String> names = new HashMap<>();

    private final List<@Nullable Feature> features = new ArrayList<>();
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Handling> handlings = new HashMap<>();
    private final Map<String, Integer> firstHandlers = new HashMap<>();
    private final Set<String> values = new HashSet<>();
    private final Map<String, String> innermostNames;
    private TraitUse use;
    private boolean gap;

    /** @param innermostNames the {@link #names} of an earlier reading, for a report that quotes a text from further in */
    PieceScript(VassalPiece piece, ModuleScript module, Map<String, String> innermostNames) {
        this.innermostNames = innermostNames;
        this.piece = piece;
        this.module = module;
        use = piece.basic();
    }

    /** What follows comes from this trait. */
    void from(TraitUse next) {
        use = next;
        module.ledger.carry(use);
    }

    void flaw(String what) {
        module.ledger.carry(use, what);
    }

    void add(String section, String id, Object value) {
        features.add(
                new Feature(use.origin(), section, id, value instanceof YamlWriter mapping ? mapping.map() : value));
    }

    void flag(String key, Object value) {
        add("", key, value);
    }

    /** Of two values with one name, the outer stands. */
    void value(String name, Object written) {
        if (!name.isEmpty() && values.add(name)) {
            add("values", name, written);
        }
    }

    /** A value that starts as the piece has it. */
    void stored(String name, YamlWriter bounds) {
        value(name, ModuleScript.stored(piece.stored.getOrDefault(name, ""), bounds));
    }

    /** A value that follows a formula. Reading one that has none refuses the command. */
    void worked(String name, Supplier<Formula> formula) {
        value(
                name,
                "= "
                        + attempt(formula)
                                .orElseGet(() -> Formula.call(Formula.Sort.TEXT, "give_up", Formula.text(reason(name))))
                                .asText()
                                .code());
    }

    private static String reason(String what) {
        return "Not imported from VASSAL: " + EncodedValues.name(what);
    }

    /** Nothing, and a line in the report, if an expression has no formula. */
    <T> Optional<T> attempt(Supplier<T> translation) {
        try {
            return Optional.of(translation.get());
        } catch (Untranslatable failed) {
            module.ledger.lose(use, "an expression cannot be translated: " + failed.getMessage());
            return Optional.empty();
        }
    }

    /** Runs the translation of what some commands do. If it fails, they and all that lead to them are refused. */
    void handling(List<String> commands, Runnable translation) {
        try {
            translation.run();
        } catch (Untranslatable failed) {
            module.ledger.lose(use, "its command is disabled: " + failed.getMessage());
            String reason = reason(TraitNames.of(use.id()).orElse(use.id()) + ", since " + failed.getMessage());
            List<String> given = commands.stream().filter(id -> !id.isEmpty()).toList();
            given.forEach(id -> handling(id).failure = reason);
            before(given, "not imported", Formula.TRUE, List.of(Feature.effect("give-up", reason)));
        }
    }

    private Handling handling(String command) {
        return handlings.computeIfAbsent(command, unused -> new Handling());
    }

    void sends(List<String> commands, List<String> further) {
        commands.forEach(command -> handling(command).sends.addAll(further));
    }

    void asks(String command, List<Object> questions) {
        handling(command).asks = questions;
    }

    void gap() {
        gap = true;
    }

    private Entry entry(String id, String key) {
        return entries.computeIfAbsent(id, unused -> {
            features.add(null);
            return new Entry(features.size() - 1, use.origin(), id, key);
        });
    }

    /** Gives the id of a key, which has an entry if it has a text or can be pressed. The first text names it. */
    String command(String text, Optional<KeyCommand> key, Formula when) {
        String id = module.keys.of(key);
        String name = EncodedValues.name(text);
        if (key.isPresent() && (!name.isEmpty() || !key.get().spelling().isEmpty())) {
            Entry entry = entries.get(id);
            // One that only has a key gives up its place to the first with a text.
            if (entry != null && entry.name.isEmpty() && !name.isEmpty()) {
                entries.remove(id);
                entry(id, key.get().spelling()).button = entry.button;
            }
            entry = entry(id, key.get().spelling());
            if (!name.isEmpty()) {
                names.put(id, name);
            }
            if (entry.name.isEmpty() && !name.isEmpty()) {
                entry.name = name;
                entry.when = when;
                entry.gap |= gap;
                gap = false;
            }
        }
        return id;
    }

    String command(String text, String key) {
        return command(text, KeyCommand.of(key), Formula.TRUE);
    }

    /** What a report calls a command, or nothing. */
    String nameOf(String command) {
        return innermostNames.getOrDefault(command, "");
    }

    void button(String key, List<Object> area) {
        KeyCommand.of(key).ifPresent(found -> {
            Entry entry = entry(module.keys.of(found), found.spelling());
            entry.button = entry.button.isEmpty() ? area : entry.button;
        });
    }

    void submenu(String text, List<String> members) {
        Entry entry = entry(module.keys.of(new KeyCommand("named menu " + text, "")), "");
        entry.name = EncodedValues.name(text, "More");
        entry.members = members.stream().map(EncodedValues::name).toList();
        entry.gap |= gap;
        gap = false;
    }

    void before(String command, String name, Object... effects) {
        before(List.of(command), name, Formula.TRUE, List.of(effects));
    }

    void before(List<String> commands, String name, Formula when, List<Object> effects) {
        react(
                "before",
                commands,
                name,
                new YamlWriter().put("when", Feature.when(when)).put("do", effects));
    }

    /** A reaction to some commands, unless they are none or it does nothing. */
    void react(String timing, List<String> commands, String name, YamlWriter body) {
        List<String> given =
                commands.stream().filter(id -> !id.isEmpty()).distinct().toList();
        if (given.isEmpty() || body.map().keySet().stream().allMatch("when"::equals)) {
            return;
        }
        for (String command : timing.equals("before") ? given : List.<String>of()) {
            if (handling(command).handlers++ == 0
                    && given.size() == 1
                    && !body.map().containsKey("when")) {
                firstHandlers.put(command, features.size());
            }
        }
        YamlWriter reaction = new YamlWriter().put(timing, given.size() == 1 ? given.get(0) : given);
        body.map().forEach(reaction::put);
        add("reactions", UniqueIds.slug(name, timing + "-" + given.get(0)), reaction);
    }

    /** All that has been gathered. A command's first effects stand in its entry, where that comes to the same. */
    List<Feature> features() {
        Map<String, String> byName = new HashMap<>();
        entries.values().forEach(entry -> byName.merge(entry.name, entry.id, (first, later) -> first + " " + later));
        for (Entry entry : entries.values()) {
            List<Handling> reached = reached(entry.id);
            String failure = reached.stream()
                    .map(each -> each.failure)
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
            List<String> menu = entry.members.stream()
                    .filter(byName::containsKey)
                    .flatMap(name -> Stream.of(byName.getOrDefault(name, "").split(" ", -1)))
                    .filter(id -> !id.equals(entry.id))
                    .distinct()
                    .toList();
            YamlWriter command = new YamlWriter()
                    .put("name", entry.name)
                    .put("key", entry.key)
                    .put("listed", !entry.name.isEmpty() && (entry.members.isEmpty() || !menu.isEmpty()), true)
                    .put("gap", entry.gap, false)
                    .put("menu", menu)
                    .put("button", entry.button)
                    .put("when", failure.isEmpty() ? Feature.when(entry.when) : false)
                    .put("reason", failure)
                    .put(
                            "asks",
                            reached.stream()
                                    .map(each -> each.asks)
                                    .filter(asks -> !asks.isEmpty())
                                    .findFirst()
                                    .orElse(List.of()));
            int first = firstHandlers.getOrDefault(entry.id, -1);
            if (first == entry.position + 1
                    && !command.map().containsKey("when")
                    && features.get(first) != null
                    && Objects.requireNonNull(features.get(first)).value() instanceof Map<?, ?> reaction) {
                command.put("do", reaction.get("do"));
                features.set(first, null);
            }
            features.set(entry.position, new Feature(entry.origin, "commands", entry.id, command.map()));
        }
        return features.stream().filter(Objects::nonNull).toList();
    }

    private List<Handling> reached(String command) {
        List<Handling> reached = new ArrayList<>();
        Set<String> seen = new HashSet<>(Set.of(command));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Handling next = handling(open.remove());
            module.spend(1 + next.sends.size());
            reached.add(next);
            next.sends.stream().sorted().filter(seen::add).forEach(open::add);
        }
        return reached;
    }
}
