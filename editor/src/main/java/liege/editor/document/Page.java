package liege.editor.document;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import liege.model.GameMap;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/**
 * What the middle of the window shows.
 *
 * @param id a map's, roster's or deck's id, or a file's path
 */
public record Page(Sort sort, String id) {
    public enum Sort {
        SECTION,
        MAP,
        ROSTER,
        DECK,
        LAYOUT,
        SCENARIO,
        TABLE,
        RULES,
        TEXT
    }

    public static final Page OVERVIEW = new Page(Sort.SECTION, "overview");

    public static Page text(String path) {
        return new Page(Sort.TEXT, path);
    }

    /** The pages that show a file as something other than text, by that file. */
    public static Map<String, Page> byFile(Module module) {
        Map<String, Page> pages = new LinkedHashMap<>();
        module.maps().forEach(map -> pages.put(map.source().file(), new Page(Sort.MAP, map.id())));
        module.rosters().forEach(set -> pages.put(set.source().file(), new Page(Sort.ROSTER, set.id())));
        module.decks().forEach(set -> pages.put(set.source().file(), new Page(Sort.DECK, set.id())));
        module.layouts().forEach(layout -> pages.put(layout.source().file(), new Page(Sort.LAYOUT, layout.id())));
        module.scenarios().stream()
                .filter(scenario -> !scenario.source().file().equals(ModuleFiles.MANIFEST))
                .forEach(scenario -> pages.put(scenario.source().file(), new Page(Sort.SCENARIO, scenario.id())));
        return pages;
    }

    public Optional<GameMap> map(Module module) {
        return module.maps().stream()
                .filter(map -> sort == Sort.MAP && map.id().equals(id))
                .findFirst();
    }

    public Optional<Layout> layout(Module module) {
        return module.layouts().stream()
                .filter(layout -> sort == Sort.LAYOUT && layout.id().equals(id))
                .findFirst();
    }

    public Optional<Scenario> scenario(Module module) {
        return sort == Sort.SCENARIO ? module.scenario(id) : Optional.empty();
    }

    public Optional<KindSet> set(Module module) {
        return KindSet.all(module).filter(set -> set.page().equals(this)).findFirst();
    }

    /** Where it is written; empty if the module no longer has it, and for the free table's pages, which have no one file. */
    public Optional<Source> source(Module module) {
        if (sort == Sort.SECTION || sort == Sort.RULES) {
            return Optional.of(Source.of(sort == Sort.RULES ? "rules/" + id + ".yaml" : ModuleFiles.MANIFEST));
        }
        return sort == Sort.TEXT
                ? Optional.of(Source.of(id))
                : map(module)
                        .map(GameMap::source)
                        .or(() -> set(module).map(KindSet::source))
                        .or(() -> layout(module).map(Layout::source))
                        .or(() -> scenario(module).map(Scenario::source));
    }
}
