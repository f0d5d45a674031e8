package liege.editor.refactor;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.document.YamlWord;
import liege.editor.freetable.TableEntry;
import liege.editor.freetable.TablePart;
import liege.editor.manifest.ManifestSection;
import liege.editor.ruledata.RuleSection;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Space;
import liege.model.Terrain;
import liege.yaml.ModuleFiles;
import liege.yaml.YamlFile;

/** Goes between a place in a file and the thing that is written there. */
public final class ThingLocator {
    private ThingLocator() {}

    /** Selects the thing at a problem's place. The text opens only where no form shows it, as when the YAML is broken. */
    public static void show(EditorSession session, Problem problem) {
        Source place = problem.source();
        if (place.inSharedPack()) {
            String pack = place.file().replaceAll("^packs/|\\.rules$", "");
            session.reveal(ManifestSection.PACKS.page(), new Selection.Entry(List.of("packs", pack)), place);
            return;
        } else if (place.file().equals(ModuleFiles.MANIFEST) && isReadable(session, place)) {
            ManifestSection.open(session, place);
            return;
        }
        if (RuleSection.open(session, place)) {
            return;
        }
        Optional<TableEntry> entry = TableEntry.at(session, place);
        if (entry.isPresent()) {
            entry.get().open(session);
            return;
        }
        Page page = pageOf(session.module(), place.file()).orElse(null);
        Selection found = page == null ? Selection.NOTHING : at(session, page, place);
        if (page != null && found.equals(Selection.NOTHING)) {
            // Grid cells have no line of their own, but a problem names them.
            found = Selection.spaces(page.map(session.module()).stream()
                    .filter(map -> map.allGrids().stream()
                            .anyMatch(grid -> grid.source().equals(place)))
                    .flatMap(map -> map.spaces().stream().map(Space::id))
                    .filter(id -> problem.message().contains("\"" + id + "\""))
                    .toList());
        }
        if (page != null && page.sort() == Page.Sort.SCENARIO) {
            found = inScenario(session, place);
        }
        // An error that selects nothing is one that the page cannot show.
        boolean shown = !found.equals(Selection.NOTHING) || !problem.isError();
        session.reveal(page != null && shown ? page : Page.text(place.file()), found, place);
    }

    /** What a list calls a place: the page that shows it, or else its file and line. */
    public static String where(EditorSession session, Source place) {
        Module module = session.module();
        if (place.inSharedPack()) {
            return ManifestSection.PACKS.title();
        } else if (place.file().equals(ModuleFiles.MANIFEST) && isReadable(session, place)) {
            return ManifestSection.at(session, place).title();
        }
        return pageOf(module, place.file())
                .flatMap(page -> page.map(module)
                        .map(GameMap::name)
                        .or(() -> page.set(module).map(KindSet::name))
                        .or(() -> page.scenario(module).map(Scenario::name)))
                .map(session.words()::text)
                .orElse(place.file() + ":" + place.line());
    }

    private static boolean isReadable(EditorSession session, Source place) {
        return !YamlFile.parse(place.file(), session.document().draft().text(place.file()))
                .broken();
    }

    /** The place whose set-up, or the pack whose settings, are written there. */
    private static Selection inScenario(EditorSession session, Source place) {
        List<String> keys = YamlWord.all(
                        place.file(), session.document().draft().text(place.file()))
                .stream()
                .filter(word -> word.isKey() && word.scalar().source().compareTo(place) <= 0)
                .reduce((earlier, later) -> later)
                .map(YamlWord::keys)
                .filter(path -> path.size() > 1)
                .orElse(List.of(""));
        return switch (keys.get(0)) {
            case "setup" ->
                session.module().spaces().stream().anyMatch(space -> space.id().equals(keys.get(1)))
                        ? Selection.spaces(List.of(keys.get(1)))
                        : Selection.NOTHING;
            case "packs" -> new Selection.Part("pack", keys.get(1));
            case "variables" -> new Selection.Part("variables", "");
            default -> Selection.NOTHING;
        };
    }

    public static Optional<Page> pageOf(Module module, String file) {
        return Page.byFile(module).entrySet().stream()
                .filter(entry ->
                        LayeredFile.ownFile(Source.of(entry.getKey())).equals(LayeredFile.ownFile(Source.of(file))))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The thing written on a line, or that the line is indented under. */
    public static Selection at(EditorSession session, Page page, Source place) {
        TreeMap<Source, Selection> things = things(session.module(), page);
        if (things.keySet().stream().noneMatch(source -> source.file().equals(place.file()))) {
            return Selection.NOTHING;
        }
        List<String> lines =
                session.document().draft().text(place.file()).lines().toList();
        int indent = Integer.MAX_VALUE;
        for (int line = Math.min(place.line(), lines.size()); line > 0 && indent > 0; line--) {
            String text = lines.get(line - 1);
            int depth = text.length() - text.stripLeading().length();
            if (depth < indent && !text.isBlank() && !text.strip().startsWith("#")) {
                indent = depth;
                var onLine = things.subMap(
                        new Source(place.file(), line, 0), true, new Source(place.file(), line + 1, 0), false);
                if (!onLine.isEmpty()) {
                    return Objects.requireNonNullElse(onLine.floorEntry(place), onLine.firstEntry())
                            .getValue();
                }
            }
        }
        return Selection.NOTHING;
    }

    /** Where the selection is written, or else its page. */
    public static Optional<Source> sourceOf(Module module, Page page, Selection selection) {
        Optional<Source> onMap = page.map(module)
                .flatMap(map -> Stream.of(
                                selection.spacesOn(map).stream().map(Space::source),
                                selection.connectionOn(map).stream().map(Connection::source),
                                selection.terrainOn(map).stream().map(Terrain::source),
                                selection.partOn(map).map(MapPart.Item::source).stream())
                        .flatMap(sources -> sources)
                        .findFirst());
        return onMap.or(() -> page.set(module)
                        .flatMap(set -> selection.kindsIn(set).stream()
                                .map(Kind::source)
                                .findFirst()))
                .or(() -> sourceOf(module, page));
    }

    private static TreeMap<Source, Selection> things(Module module, Page page) {
        TreeMap<Source, Selection> things = new TreeMap<>();
        page.map(module).ifPresent(map -> {
            map.spaces().forEach(space -> things.put(space.source(), Selection.spaces(List.of(space.id()))));
            map.connections().forEach(connection -> things.put(connection.source(), new Selection.Link(connection)));
            map.terrain().forEach(terrain -> things.put(terrain.source(), new Selection.Ground(terrain.id())));
            MapPart.all(map)
                    .forEach(item -> Optional.ofNullable(item.source())
                            .filter(source -> source.column() > 1)
                            .ifPresent(source -> things.put(source, item.selection())));
            map.allGrids().forEach(grid -> things.remove(grid.source()));
        });
        page.set(module)
                .ifPresent(set ->
                        set.kinds().forEach(kind -> things.put(kind.source(), new Selection.Rows(List.of(kind.id())))));
        return things;
    }

    /** Where a page is written, or where the next entry of a page of the free table would be. */
    public static Optional<Source> sourceOf(Module module, Page page) {
        return TablePart.of(page).map(part -> part.home(module)).or(() -> page.source(module));
    }
}
