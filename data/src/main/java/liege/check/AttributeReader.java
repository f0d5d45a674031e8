package liege.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import liege.check.DefinedIds.Sort;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.ValueType;
import liege.yaml.Node;

/** The module's declared attributes, and the reading of their values from beside a thing's own keys. */
final class AttributeReader {
    private final Map<Subject, Map<String, Attribute>> declared = new EnumMap<>(Subject.class);
    private final Map<Subject, Map<String, Object>> defaults = new EnumMap<>(Subject.class);
    /** Declarations that have an error, whose uses are passed over. */
    private final Set<String> failed = new HashSet<>();

    private final TypeReader types;
    private final DefinedIds names;
    private final ProblemList report;

    AttributeReader(Field section, TypeReader types, DefinedIds names, ProblemList report) {
        this.types = types;
        this.names = names;
        this.report = report;
        for (Subject subject : Subject.values()) {
            Field declarations = section.get(word(subject));
            names.doubtIfDamaged(declarations, Sort.ATTRIBUTE);
            declarations.children().forEach(declaration -> declare(subject, declaration));
            Map<String, Object> values = new LinkedHashMap<>();
            for (Attribute attribute : of(subject).values()) {
                if (attribute.fallback() != null) {
                    values.put(attribute.id(), attribute.fallback());
                }
            }
            defaults.put(subject, Collections.unmodifiableMap(values));
        }
    }

    private static String word(Subject subject) {
        return subject.name().toLowerCase(Locale.ROOT);
    }

    private Map<String, Attribute> of(Subject subject) {
        return declared.computeIfAbsent(subject, unused -> new LinkedHashMap<>());
    }

    private void declare(Subject subject, Field declaration) {
        String id = declaration.id();
        Optional<ValueType> type = types.declared(declaration);
        if (isReserved(subject, id)) {
            report.error(
                    declaration.source(),
                    say(
                            "{0} already have {1}; give the attribute another id",
                            noun(word(subject)), ProblemList.quote(id)));
            type = Optional.empty();
        }
        if (type.isEmpty()) {
            failed.add(id);
            names.noteDropped();
            return;
        }
        ValueType known = type.get();
        Object fallback = declaration
                .get("default")
                .node()
                .filter(node -> !types.isNone(known, node))
                .flatMap(node -> types.value(known, node, "default"))
                .orElse(known instanceof ValueType.Flag ? false : null);
        String description = declaration.get("description").text();
        of(subject)
                .put(
                        id,
                        new Attribute(
                                subject, id, declaration.name(), description, known, fallback, declaration.source()));
    }

    static boolean isReserved(Subject subject, String id) {
        return id.equals("id") || form(subject).defines(id);
    }

    private static SchemaForm form(Subject subject) {
        SchemaForm map = Schemas.form(FileKind.MAP);
        return switch (subject) {
            case SEATS -> Schemas.form(FileKind.MANIFEST).property("seats").property("");
            case SPACES, TERRAIN, REGIONS -> map.property(word(subject)).property("");
            case FORTRESSES -> map.property("spaces").property("").property("fortress");
            case CONNECTIONS -> map.property("connections").item(0);
            case PIECES -> Schemas.form(FileKind.ROSTER).property("pieces").property("");
            case CARDS -> Schemas.form(FileKind.DECK).property("cards").property("");
        };
    }

    List<Attribute> all() {
        return declared.values().stream()
                .flatMap(each -> each.values().stream())
                .toList();
    }

    /** Whether an attribute that is not known may have been declared, with an error that has been reported. */
    boolean isExcused(String id) {
        return failed.contains(id) || names.isDoubted(Sort.ATTRIBUTE);
    }

    Map<String, Object> defaults(Subject subject) {
        return Objects.requireNonNull(defaults.get(subject));
    }

    Map<String, Object> read(Subject subject, Field thing) {
        return read(subject, thing, defaults(subject));
    }

    /** The attributes written in a thing, over those that it inherits, in the order declared. */
    Map<String, Object> read(Subject subject, Field thing, Map<String, Object> inherited) {
        Map<String, Object> values = null;
        for (Node.Entry entry : thing.entries().values()) {
            String key = entry.key().text();
            if (thing.form().defines(key)) {
                continue;
            }
            Attribute attribute = of(subject).get(key);
            values = values == null ? new HashMap<>(inherited) : values;
            if (attribute == null) {
                unknown(subject, thing.form(), entry);
            } else if (types.isNone(attribute.type(), entry.value())) {
                values.remove(key);
            } else {
                Object value = types.value(attribute.type(), entry.value(), key).orElse(null);
                if (value != null) {
                    values.put(key, value);
                }
            }
        }
        if (values == null) {
            return inherited;
        }
        report.hold(values.size(), thing.source());
        Map<String, Object> ordered = new LinkedHashMap<>();
        for (String id : of(subject).keySet()) {
            if (values.containsKey(id)) {
                ordered.put(id, values.get(id));
            }
        }
        return Collections.unmodifiableMap(ordered);
    }

    private void unknown(Subject subject, SchemaForm form, Node.Entry entry) {
        String key = entry.key().text();
        if (isExcused(key)) {
            return;
        }
        List<String> known = new ArrayList<>(form.keys());
        known.addAll(of(subject).keySet());
        String hint = CheckSentences.slip(entry).orElseGet(() -> report.nearest(key, known));
        if (form(subject).defines(key)) {
            hint = say("; a face cannot change it");
        } else if (hint.isEmpty()) {
            hint = say("; to use it as an attribute, declare it in module.yaml under attributes, {0}", word(subject));
        }
        report.error(entry.key().source(), say("unknown key {0}", ProblemList.quote(key)) + hint);
        report.reject(entry.key());
    }
}
