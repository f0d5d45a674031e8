package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.document.Page;
import liege.editor.document.WriteText;
import liege.editor.layout.LayoutGallery;
import liege.editor.session.EditorSession;
import liege.model.Scenario;
import liege.model.Source;
import liege.ui.Dialogs;
import liege.ui.MenuCommand;
import liege.yaml.YamlEditor;

/** The sorts of file that can be added to a module. */
public enum NewFile {
    MAP("maps/", ".yaml"),
    ROSTER("pieces/", ".yaml"),
    DECK("decks/", ".yaml"),
    LAYOUT("layouts/", ".yaml"),
    SCENARIO("scenarios/", ".yaml"),
    RULES("rules/", ".rules");

    private final String folder;
    private final String extension;

    NewFile(String folder, String extension) {
        this.folder = folder;
        this.extension = extension;
    }

    public MenuCommand command(EditorSession session) {
        String title = switch (this) {
            case MAP -> say("Add a map");
            case ROSTER -> say("Add a roster");
            case DECK -> say("Add a deck");
            case LAYOUT -> say("Add a layout");
            case SCENARIO -> say("Add a scenario");
            case RULES -> say("Add a rules file");
        };
        return new MenuCommand(
                "new-" + word(),
                title + "…",
                () -> Dialogs.name(session.window(), title, "").ifPresent(name -> add(session, name)));
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private String unusedId(EditorSession session, String name) {
        Stream<String> taken = session.document().draft().files().paths().stream()
                .map(path -> LayeredFile.ownFile(Source.of(path)).toLowerCase(Locale.ROOT))
                .filter(path -> path.startsWith(folder))
                .map(path -> path.substring(folder.length()).replaceFirst("\\.[^.]*$", ""));
        return NewIds.from(name, word(), taken);
    }

    /** Asks for a name, and copies the open scenario or layout. A scenario that an add-on changes is extended instead. */
    public static void duplicate(EditorSession session) {
        Page page = session.page();
        NewFile sort = page.sort() == Page.Sort.SCENARIO ? SCENARIO : LAYOUT;
        String old = page.scenario(session.module()).map(Scenario::name).orElse(page.id());
        Dialogs.name(
                        session.window(),
                        say("Duplicate"),
                        say("{0} (copy)", session.words().text(old)))
                .ifPresent(name -> {
                    String id = sort.unusedId(session, name);
                    if (session.perform(new CopyFile(
                            sort.folder + page.id() + ".yaml",
                            sort.folder + id + ".yaml",
                            sort == SCENARIO ? name : null))) {
                        session.openWhenRead(new Page(page.sort(), id));
                    }
                });
    }

    private void add(EditorSession session, String name) {
        String id = unusedId(session, name);
        if (this == LAYOUT) {
            LayoutGallery.show(session, id, null);
            return;
        }
        String path = folder + id + extension;
        YamlEditor yaml = new YamlEditor("");
        yaml.set(List.of("name"), name);
        if (this == MAP) {
            yaml.set(List.of("size"), List.of(1200, 800));
        }
        if (session.perform(
                new WriteText(say("Add {0}", name), path, this == RULES ? "# " + name + "\n" : yaml.text()))) {
            session.openWhenRead(
                    switch (this) {
                        case MAP -> new Page(Page.Sort.MAP, id);
                        case ROSTER -> new Page(Page.Sort.ROSTER, id);
                        case DECK -> new Page(Page.Sort.DECK, id);

                        case SCENARIO -> new Page(Page.Sort.SCENARIO, id);
                        default -> Page.text(path);
                    });
        }
    }
}
