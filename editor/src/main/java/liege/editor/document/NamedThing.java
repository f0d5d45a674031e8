package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.RuleData;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Table;
import liege.model.Trait;
import liege.yaml.ModuleFiles;

/**
 * Something with an id, which can be found, renamed and deleted.
 *
 * @param path its keys in its file; none if it is the file
 */
public record NamedThing(Sort sort, String id, String name, List<String> path, Source source) {
    public enum Sort {
        SEAT,
        OPTION,
        LIST,
        WORD,
        ATTRIBUTE,
        PLACE,
        TRACK,
        REGION,
        TERRAIN,
        CONNECTION,
        KIND,
        MAP,
        ROSTER,
        DECK,
        LAYOUT,
        SCENARIO,
        RULES,
        FACE,
        TRAIT,
        STATE,
        PAGE,
        DICE,
        CHART,
        RESULT_TABLE,
        EVENT,
        VARIABLE
    }

    public static List<NamedThing> all(Module module) {
        List<NamedThing> all = new ArrayList<>(inManifest(module));
        for (GameMap map : module.maps()) {
            all.add(of(map));
            map.terrain().forEach(it -> all.add(at(Sort.TERRAIN, it.name(), it.source(), "terrain", it.id())));
            map.regions().forEach(it -> all.add(at(Sort.REGION, it.name(), it.source(), "regions", it.id())));
            map.connectionKinds()
                    .forEach(it -> all.add(at(Sort.CONNECTION, it.name(), it.source(), "connection-kinds", it.id())));
            map.boxes().forEach(it -> all.add(at(Sort.PLACE, it.name(), it.source(), "boxes", it.id())));
            map.tracks().forEach(it -> all.add(at(Sort.TRACK, it.name(), it.source(), "tracks", it.id())));
            map.spaces().forEach(it -> all.add(at(Sort.PLACE, it.name(), it.source(), "spaces", it.id())));
        }
        module.rosters()
                .forEach(it -> all.add(new NamedThing(Sort.ROSTER, it.id(), it.name(), List.of(), it.source())));
        module.decks().forEach(it -> all.add(new NamedThing(Sort.DECK, it.id(), it.name(), List.of(), it.source())));
        module.kinds()
                .forEach(it -> all.add(
                        at(Sort.KIND, it.name(), it.source(), it instanceof Card ? "cards" : "pieces", it.id())));
        module.layouts().forEach(it -> all.add(new NamedThing(Sort.LAYOUT, it.id(), it.id(), List.of(), it.source())));
        module.scenarios().stream()
                .filter(it -> it.source().file().contains("scenarios/"))
                .forEach(it -> all.add(new NamedThing(Sort.SCENARIO, it.id(), it.name(), List.of(), it.source())));
        for (RulesFile file : module.rules()) {
            String id = file.path().replaceFirst("^.*/", "").replaceFirst("\\.rules$", "");
            all.add(new NamedThing(Sort.RULES, id, id, List.of(), Source.of(file.path())));
        }
        Set<String> faces = new HashSet<>();
        module.kinds().stream()
                .filter(kind -> kind.faces().size() > 1)
                .forEach(kind -> kind.faces().stream()
                        .filter(face -> faces.add(face.id()))
                        .forEach(face -> all.add(at(Sort.FACE, face.id(), kind.source(), "faces", face.id()))));
        all.addAll(onTable(module));
        all.addAll(inRules(module));
        return all;
    }

    public static NamedThing of(GameMap map) {
        return new NamedThing(Sort.MAP, map.id(), map.name(), List.of(), map.source());
    }

    public static List<NamedThing> onTable(Module module) {
        List<NamedThing> all = new ArrayList<>();
        Table table = module.table();
        for (Trait trait : table.traits()) {
            all.add(at(Sort.TRAIT, trait.name(), trait.source(), "traits", trait.id()));
            trait.states()
                    .forEach(it -> all.add(
                            at(Sort.STATE, it.name(), trait.source(), "traits", trait.id(), "states", it.id())));
        }
        table.palette().forEach(it -> all.add(at(Sort.PAGE, it.name(), it.source(), "palette", it.id())));
        table.dice().forEach(it -> all.add(at(Sort.DICE, it.name(), it.source(), "dice", it.id())));
        table.counters().forEach(it -> all.add(at(Sort.TRACK, it.name(), it.source(), "counters", it.id())));
        table.charts().forEach(it -> all.add(at(Sort.CHART, it.name(), it.source(), "charts", it.id())));
        return all;
    }

    /** Those in the YAML files among the rules. */
    public static List<NamedThing> inRules(Module module) {
        List<NamedThing> all = new ArrayList<>();
        RuleData rules = module.ruleData();
        rules.tables().forEach(it -> all.add(at(Sort.RESULT_TABLE, it.name(), it.source(), "tables", it.id())));
        rules.events()
                .forEach(it -> all.add(
                        at(Sort.EVENT, it.name().isEmpty() ? it.id() : it.name(), it.source(), "events", it.id())));
        rules.variables().forEach(it -> all.add(at(Sort.VARIABLE, it.name(), it.source(), "variables", it.id())));
        return all;
    }

    public boolean isInRules() {
        return sort == Sort.RESULT_TABLE || sort == Sort.EVENT || sort == Sort.VARIABLE;
    }

    public static List<NamedThing> inManifest(Module module) {
        List<NamedThing> all = new ArrayList<>();
        module.seats().forEach(it -> all.add(at(Sort.SEAT, it.name(), it.source(), "seats", it.id())));
        module.options().forEach(it -> all.add(at(Sort.OPTION, it.name(), it.source(), "options", it.id())));
        module.lists().forEach((list, terms) -> {
            // The model keeps no place for a list itself.
            String file = terms.isEmpty()
                    ? ModuleFiles.MANIFEST
                    : terms.get(0).source().file();
            all.add(at(Sort.LIST, list, Source.of(file), "lists", list));
            terms.forEach(it -> all.add(at(Sort.WORD, it.name(), it.source(), "lists", list, it.id())));
        });
        module.attributes()
                .forEach(it ->
                        all.add(at(Sort.ATTRIBUTE, it.name(), it.source(), "attributes", key(it.subject()), it.id())));
        return all;
    }

    public static String key(Attribute.Subject subject) {
        return subject.name().toLowerCase(Locale.ROOT);
    }

    private static NamedThing at(Sort sort, String name, Source source, String... path) {
        return new NamedThing(sort, path[path.length - 1], name, List.of(path), source);
    }

    public boolean isOnTable() {
        return LayeredFile.isTableFile(source.file());
    }

    public boolean isFile() {
        return path.isEmpty();
    }

    /** Whether two things share one set of ids, so that with the same id they are one. */
    public boolean rivals(NamedThing other) {
        return sort == other.sort && scope().equals(other.scope());
    }

    /** A word's list, or what rules read an attribute on. */
    public String scope() {
        return sort == Sort.WORD ? path.get(1) : sort == Sort.ATTRIBUTE ? AttributeTypes.holder(path.get(1)) : "";
    }

    /** The path that its file would have under another id. */
    public String fileAs(String newId) {
        String file = source.file();
        return file.substring(0, file.lastIndexOf('/') + 1) + newId + file.substring(file.lastIndexOf('.'));
    }

    public String noun() {
        return switch (sort) {
            case SEAT -> say("seat");
            case OPTION -> say("option");
            case LIST -> say("list");
            case WORD -> say("word of {0}", path.get(1));
            case ATTRIBUTE ->
                say("attribute of {0}", AttributeTypes.subject(path.get(1)).toLowerCase(Locale.ROOT));
            case PLACE -> path.get(0).equals("boxes") ? say("box") : say("space");
            case TRACK -> isOnTable() ? say("counter") : say("track");
            case REGION -> say("region");
            case TERRAIN -> say("terrain");
            case CONNECTION -> say("kind of connection");
            case KIND -> path.get(0).equals("cards") ? say("card") : say("piece");
            case MAP -> say("map");
            case ROSTER -> say("roster");
            case DECK -> say("deck");
            case LAYOUT -> say("layout");
            case SCENARIO -> say("scenario");
            case RULES -> say("rules file");
            case FACE -> say("face");
            case TRAIT -> say("trait");
            case STATE -> say("state");
            case PAGE -> say("page of the palette");
            case DICE -> say("dice");
            case CHART -> say("chart");
            case RESULT_TABLE -> say("table");
            case EVENT -> say("event");
            case VARIABLE -> say("variable");
        };
    }

    /** As a list shows it, such as "Red (seat)". */
    public String title() {
        return name + " (" + noun() + ")";
    }
}
