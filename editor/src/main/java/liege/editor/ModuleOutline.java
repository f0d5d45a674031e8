package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.NamedThing;
import liege.editor.document.Page;
import liege.editor.freetable.TablePart;
import liege.editor.manifest.ManifestSection;
import liege.editor.ruledata.RuleSection;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.editor.session.TreeEntry;
import liege.editor.text.RulebookView;
import liege.editor.widget.EditorIcon;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Source;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.Swatch;
import liege.yaml.ModuleFiles;

/** Arranges the pages and files of a module as the rows of its tree. */
final class ModuleOutline {
    private ModuleOutline() {}

    /** The whole tree. Every YAML and rules file is in it, also one that could not be read. */
    static TreeEntry of(Module module, List<String> paths) {
        List<String> rest =
                new ArrayList<>(paths.stream().filter(DraftFiles::isText).toList());
        rest.remove(ModuleFiles.MANIFEST);
        Page.byFile(module).keySet().stream()
                .filter(path -> !LayeredFile.isBase(Source.of(path)))
                .forEach(rest::remove);
        NamedThing.inRules(module).stream()
                .filter(thing -> !LayeredFile.isBase(thing.source()))
                .forEach(thing -> rest.remove(thing.source().file()));
        Map<String, String> names = new HashMap<>();
        module.scenarios().forEach(scenario -> names.put(scenario.source().file(), scenario.name()));
        List<TreeEntry> groups = List.of(
                ManifestSection.tree(),
                group(say("Maps"), module.maps().stream().map(ModuleOutline::map)),
                group(say("Pieces"), sets(module, false)),
                group(say("Decks"), sets(module, true)),
                with(
                        module.scenarios().stream()
                                .map(each -> new TreeEntry(
                                        each.name(), EditorIcon.PLAY, new Page(Page.Sort.SCENARIO, each.id()))),
                        files(say("Scenarios"), "scenarios/", rest, names)),
                with(
                        module.layouts().stream()
                                .map(each -> new TreeEntry(
                                        each.id(), EditorIcon.BRUSH, new Page(Page.Sort.LAYOUT, each.id()))),
                        files(say("Layouts"), "layouts/", rest, names)),
                with(RuleSection.entries(), files(say("Rules"), "rules/", rest, names)),
                group(say("Rulebook"), module.languages().stream().map(language -> rulebook(module, paths, language))),
                TablePart.tree(),
                files(say("Translations"), "text/", rest, names),
                files(say("Worked examples"), "examples/", rest, names),
                files(say("Table files"), TablePart.FOLDER, rest, names),
                files(say("Base module"), ModuleFiles.BASE, rest, Map.of()),
                files(say("Other files"), "", rest, names));
        return new TreeEntry(
                module.title(),
                EditorIcon.MODULE,
                Page.text(ModuleFiles.MANIFEST),
                Selection.NOTHING,
                groups.stream().filter(group -> !group.children().isEmpty()).toList());
    }

    private static TreeEntry rulebook(Module module, List<String> paths, String language) {
        Locale locale = Locale.forLanguageTag(language);
        return new TreeEntry(
                Words.sentence(locale.getDisplayName(locale)),
                EditorIcon.WORDS,
                Page.text(RulebookView.path(module, paths, language)));
    }

    private static TreeEntry map(GameMap map) {
        Page page = new Page(Page.Sort.MAP, map.id());
        List<TreeEntry> terrain = map.terrain().stream()
                .map(each -> new TreeEntry(
                        each.name(),
                        new Swatch(Colours.parse(each.color())),
                        page,
                        new Selection.Ground(each.id()),
                        List.of()))
                .toList();
        return new TreeEntry(
                map.name(),
                EditorIcon.MAP,
                page,
                Selection.NOTHING,
                Stream.concat(terrain.stream(), MapPart.entries(map, page)).toList());
    }

    private static Stream<TreeEntry> sets(Module module, boolean decks) {
        return KindSet.all(module)
                .filter(set -> set.isDeck() == decks)
                .map(set -> new TreeEntry(set.name(), decks ? EditorIcon.DECK : EditorIcon.PIECES, set.page()));
    }

    /** Takes a folder's files out of those that are left. */
    private static TreeEntry files(String label, String folder, List<String> rest, Map<String, String> names) {
        List<String> own = rest.stream().filter(path -> path.startsWith(folder)).toList();
        rest.removeAll(own);
        return group(
                label,
                own.stream()
                        .map(path -> new TreeEntry(
                                names.getOrDefault(path, path.substring(folder.length())),
                                EditorIcon.FILE,
                                Page.text(path))));
    }

    /** A group with some pages before its files. */
    private static TreeEntry with(Stream<TreeEntry> pages, TreeEntry files) {
        return group(files.label(), Stream.concat(pages, files.children().stream()));
    }

    private static TreeEntry group(String label, Stream<TreeEntry> children) {
        return new TreeEntry(label, EditorIcon.FOLDER, null, Selection.NOTHING, children.toList());
    }
}
