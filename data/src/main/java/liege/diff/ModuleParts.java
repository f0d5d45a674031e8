package liege.diff;

import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.Face;
import liege.model.Fortress;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.RuleData;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import liege.model.Trait;
import liege.model.Value;
import liege.text.Words;
import liege.yaml.ModuleFiles;

/**
 * Turns a module into {@link ModulePart}s. It walks the model's records by reflection, so that whatever the format learns to
 * say is compared without a change here. The cases below only find better words.
 */
final class ModuleParts {
    private static final Map<String, String> NOUNS = Map.of(
            "Meaning",
            "result",
            "PieceKind",
            "piece",
            "PackUse",
            "pack",
            "Term",
            "word",
            "SpaceStyle",
            "style",
            "Page",
            "palette page");
    private static final Map<String, String> KEYS =
            Map.of("fallback", "default", "parent", "extends", "at", "position");
    private static final Set<String> UNSAID = Set.of("source", "cell", "fromGrid", "from", "to", "lowest");

    private final Map<String, Space> spaces = new HashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<String, String> placeTitles = new HashMap<>();
    private final Module module;

    ModuleParts(Module module) {
        this.module = module;
        module.spaces().forEach(space -> spaces.put(space.id(), space));
        module.kinds().forEach(kind -> kinds.put(kind.id(), kind));
        Stream.concat(
                        spaces.values().stream().map(Space::name),
                        kinds.values().stream().map(Kind::name))
                .forEach(name -> namesakes.merge(name, 1, Integer::sum));
        module.maps().forEach(map -> map.boxes().forEach(box -> placeTitles.put(box.id(), box.name())));
        module.maps().forEach(map -> placeTitles.put(map.id() + Table.GROUND, map.name()));
        spaces.forEach((id, space) -> placeTitles.put(id, title(id, space.name())));
    }

    ModulePart whole() {
        ModulePart whole = new ModulePart("", "module", "Module", Source.of(ModuleFiles.MANIFEST));
        components(module).forEach((name, value) -> {
            switch (name) {
                case "rules" -> {}
                case "ruleData" ->
                    components(module.ruleData()).forEach((section, all) -> note(whole, "", section, all));
                case "table" -> table(whole, module.table());
                case "lists" ->
                    module.lists()
                            .forEach((id, terms) ->
                                    whole.add("lists", holder(id, "list", "List " + id, "words", terms)));
                case "translations" ->
                    module.translations().forEach((language, texts) -> {
                        ModulePart translation = new ModulePart(
                                language,
                                "translation",
                                "Translation " + language,
                                Source.of("text/" + language + ".yaml"));
                        texts.forEach((text, translated) ->
                                translation.facts().put("of \"" + text + "\":", ValuePhrases.of(translated)));
                        whole.add("translations", translation);
                    });
                default -> note(whole, "", name, value);
            }
        });
        return whole;
    }

    private void table(ModulePart whole, Table table) {
        note(whole, "", "traits", table.traits());
        for (Table.Pile pile : table.decks()) {
            ModulePart place = retitled(thing(pile), pile.deck(), "deck's place", "Place of the deck " + pile.deck());
            place.facts().remove("deck");
            whole.add("piles", place);
        }
        table.maps()
                .forEach(mat -> whole.add(
                        "mats",
                        retitled(
                                thing(mat),
                                mat.map(),
                                "privacy and snapping",
                                "Map " + placeTitles.get(mat.map() + Table.GROUND))));
        note(whole, "", "palette pages", table.palette());
        note(whole, "", "dice", table.dice());
        for (Track counter : table.counters()) {
            whole.add("counters", retitled(thing(counter), counter.id(), "counter", "Counter " + counter.name()));
        }
        Optional.ofNullable(table.turn())
                .ifPresent(turn -> whole.add("turn", retitled(thing(turn), "turn", "turn marker", "Turn marker")));
        note(whole, "", "charts", table.charts());
    }

    private static ModulePart retitled(ModulePart thing, String key, String noun, String title) {
        return new ModulePart(key, noun, title, thing.place(), thing.facts(), thing.parts());
    }

    private ModulePart holder(String id, String noun, String title, String plural, List<? extends Record> items) {
        ModulePart holder = new ModulePart(id, noun, title, Source.of(ModuleFiles.MANIFEST));
        note(holder, "", plural, items);
        return holder;
    }

    private String title(String id, String name) {
        return namesakes.getOrDefault(name, 0) > 1 ? name + " (" + id + ")" : name;
    }

    private ModulePart thing(Record record) {
        Map<String, Object> values = components(record);
        ModulePart thing = start(record, values);
        values.remove("id");
        if (record instanceof Scenario scenario) {
            values.keySet().removeAll(List.of("spaces", "kinds", "setup"));
            scenario(thing, scenario);
        } else if (record instanceof Kind) {
            values.remove("faces");
        } else if ((record instanceof Trait || record instanceof Table.Page)
                && values.remove("kinds") instanceof List<?> members) {
            members.stream()
                    .map(kinds::get)
                    .filter(Objects::nonNull)
                    .forEach(kind -> thing.add(
                            "members",
                            new ModulePart(kind.id(), "member", title(kind.id(), kind.name()), thing.place())));
        }
        values.forEach((name, value) -> note(thing, "", name, value));
        if (record instanceof Kind kind) {
            faces(thing, kind);
        } else if (record instanceof Connection way
                && (way.oneWay() || way.direction() != null || !way.via().isEmpty())) {
            thing.facts().put("start", way.from());
        }
        return thing;
    }

    private ModulePart start(Record record, Map<String, Object> values) {
        String type = record.getClass().getSimpleName();
        String noun = NOUNS.getOrDefault(type, ValuePhrases.words(type.replaceFirst("^(Game|Result)", "")));
        Source place = (Source) values.get("source");
        if (record instanceof Connection way) {
            String key = Stream.of(way.from(), way.to()).sorted().collect(Collectors.joining(" "));
            return new ModulePart(key, noun, placeTitles.get(way.from()) + " – " + placeTitles.get(way.to()), place);
        }
        if (record instanceof Attribute attribute) {
            String full = attribute.id() + " of " + ValuePhrases.of(attribute.subject());
            return new ModulePart(full, noun, "Attribute " + full, place);
        }
        String id = Objects.toString(values.get("id"), "");
        String name = Objects.toString(values.get("name"), id);
        name = record instanceof RuleData.Event && name.isEmpty() ? id : name;
        boolean known = record instanceof Space || record instanceof Kind;
        return new ModulePart(id, noun, known ? title(id, name) : (Words.sentence(noun) + " " + name).strip(), place);
    }

    private void note(ModulePart thing, String prefix, String name, Object value) {
        String key = (prefix + KEYS.getOrDefault(name, ValuePhrases.words(name))).strip();
        if (UNSAID.contains(name)) {
            return;
        }
        if (value instanceof List<?> items && !items.isEmpty() && !ValuePhrases.isLeaf(items.get(0))) {
            for (Object item : items) {
                ModulePart part = thing((Record) item);
                // A trait's states have no place of their own.
                thing.add(
                        key,
                        item instanceof Trait.State
                                ? new ModulePart(
                                        part.key(),
                                        part.noun(),
                                        part.title(),
                                        thing.place(),
                                        part.facts(),
                                        part.parts())
                                : part);
            }
        } else if (value instanceof Fortress fortress) {
            fact(thing, key, true, true);
            note(thing, "", "attributes", fortress.attributes());
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((each, part) -> fact(
                    thing,
                    (name.equals("attributes") ? prefix : key.replaceFirst("s$", "") + " ") + each,
                    part,
                    name.equals("attributes")));
        } else if (value instanceof Value.Entries entries) {
            settings(thing, name.equals("settings") ? "" : key.replaceFirst("s$", "") + " ", entries);
        } else if (!ValuePhrases.isLeaf(value)) {
            components((Record) value).forEach((each, part) -> note(thing, key + " ", each, part));
        } else if (!value.equals("")
                && !value.equals(List.of())
                && !(value instanceof Value.Items items && items.items().isEmpty())) {
            fact(thing, key, value, true);
        }
    }

    private static void settings(ModulePart thing, String prefix, Value.Entries entries) {
        for (Value.Entry entry : entries.entries()) {
            if (entry.value() instanceof Value.Entries inner && !inner.entries().isEmpty()) {
                settings(thing, prefix + entry.key() + " ", inner);
            } else {
                fact(thing, prefix + entry.key(), entry.value(), false);
            }
        }
    }

    /** Where false is what silence means, it is left unsaid, so that declaring a boolean changes no space. */
    private static void fact(ModulePart thing, String key, Object value, boolean falseIsSilence) {
        if (!falseIsSilence || !value.equals(false)) {
            // An attribute may be called like one of the thing's own facts, and neither may hide the other.
            thing.facts().merge(key, ValuePhrases.of(value), (own, other) -> own + " and " + other);
        }
    }

    /** A face is described by what it does not take from its piece. */
    private void faces(ModulePart thing, Kind kind) {
        Face first = kind.faces().get(0);
        fact(thing, "faces", kind.faces().stream().map(Face::id).toList(), true);
        Optional.ofNullable(first.layout()).ifPresent(layout -> fact(thing, "layout", layout, true));
        Optional.ofNullable(first.art()).ifPresent(art -> fact(thing, "art", art, true));
        for (Face face : kind.faces()) {
            ModulePart plain = thing(new Face(face.id(), first.layout(), first.art(), kind.attributes()));
            beyond(plain, thing(face)).forEach((key, value) -> thing.facts().put(key + " when " + face.id(), value));
        }
    }

    private void scenario(ModulePart thing, Scenario scenario) {
        scenario.spaces().forEach(space -> overlay(thing, spaces.getOrDefault(space.id(), space), space));
        scenario.kinds().forEach(kind -> overlay(thing, (Record) kinds.getOrDefault(kind.id(), kind), (Record) kind));
        for (Placement placed : scenario.setup()) {
            Kind kind = kinds.get(placed.kind());
            String place = placeTitles.getOrDefault(placed.place(), placed.place());
            ModulePart entry = new ModulePart(
                    placed.kind() + " " + placed.owner(),
                    "placement",
                    (kind == null ? placed.kind() : title(kind.id(), kind.name()))
                            + (placed.owner() == null ? "" : " of " + placed.owner()) + " at " + place,
                    placed.source());
            fact(entry, "count", placed.count(), true);
            Optional.ofNullable(placed.face()).ifPresent(face -> fact(entry, "face", face, true));
            placed.pose().written().forEach((key, value) -> note(entry, "", key, value));
            thing.add("pieces at " + placed.place(), entry);
        }
    }

    private void overlay(ModulePart scenario, Record base, Record changed) {
        ModulePart whole = thing(changed);
        scenario.add(
                "overlays",
                new ModulePart(
                        whole.noun() + " " + whole.key(),
                        ModulePart.OVERLAY,
                        whole.title(),
                        scenario.place(),
                        beyond(thing(base), whole),
                        Map.of()));
    }

    private static Map<String, String> beyond(ModulePart base, ModulePart changed) {
        Map<String, String> facts = new LinkedHashMap<>(changed.facts());
        base.facts().forEach((key, value) -> facts.putIfAbsent(key, value.equals(ValuePhrases.YES) ? "no" : "none"));
        facts.entrySet().removeAll(base.facts().entrySet());
        return facts;
    }

    /** A record's values that are not null, by name. */
    private static Map<String, Object> components(Record record) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                Optional.ofNullable(component.getAccessor().invoke(record))
                        .ifPresent(value -> values.put(component.getName(), value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("the model's records are public", e);
            }
        }
        return values;
    }
}
