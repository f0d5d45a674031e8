package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.NamedThing;
import liege.editor.document.Page;
import liege.editor.freetable.TableEntry;
import liege.editor.freetable.TablePart;
import liege.editor.manifest.ManifestSection;
import liege.editor.manifest.NewFile;
import liege.editor.pieces.DuplicateKinds;
import liege.editor.refactor.Mentions;
import liege.editor.refactor.RenameDialog;
import liege.editor.refactor.SafeDelete;
import liege.editor.refactor.ThingLocator;
import liege.editor.refactor.UsagesPanel;
import liege.editor.ruledata.RuleSection;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Space;
import liege.ui.BackgroundWork;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Duplicate, rename, find usages and safe delete, for the selection, the word at the caret or the open file. */
final class RefactorCommands {
    private final EditorSession session;
    private final PageHost pages;
    private final UsagesPanel usages;
    private @Nullable Predicate<NamedThing> awaited;

    RefactorCommands(EditorSession session, PageHost pages, UsagesPanel usages) {
        this.session = session;
        this.pages = pages;
        this.usages = usages;
        session.watch(this::follow);
    }

    List<MenuCommand> commands() {
        return List.of(
                new MenuCommand("duplicate", say("Duplicate"), this::duplicate)
                        .key(KeyEvent.VK_D, Theme.menuKey() | InputEvent.SHIFT_DOWN_MASK),
                new MenuCommand("rename", say("Rename") + "…", () -> choose(this::rename))
                        .key(KeyEvent.VK_R, Theme.menuKey()),
                new MenuCommand(
                                "find-usages",
                                say("Find usages"),
                                () -> choose(thing -> find(session, thing, usages::show)))
                        .key(KeyEvent.VK_F12, InputEvent.SHIFT_DOWN_MASK),
                new MenuCommand(
                        "delete-file",
                        say("Delete this file") + "…",
                        () -> file().ifPresentOrElse(
                                        thing -> new SafeDelete(session).thing(thing),
                                        () -> session.refuse(say(
                                                "Open a map, roster, deck, layout, scenario or rules file first.")))));
    }

    /** A command to go to each thing but the spaces of the open map, which the search has already. */
    List<MenuCommand> destinations() {
        Set<String> listed = pages.map().stream()
                .flatMap(view -> view.canvas().map().spaces().stream())
                .map(Space::id)
                .collect(Collectors.toSet());
        BiFunction<Page, String, MenuCommand> opening = (page, title) ->
                new MenuCommand(page.id(), say("Go to {0}", title), () -> session.open(page, Selection.NOTHING));
        return Stream.concat(
                        Stream.concat(
                                Stream.of(ManifestSection.values())
                                        .map(section -> opening.apply(section.page(), section.title())),
                                Stream.concat(
                                        Stream.of(RuleSection.values())
                                                .map(section -> opening.apply(section.page(), section.title())),
                                        Stream.of(TablePart.values())
                                                .map(part -> opening.apply(part.page(), part.title())))),
                        NamedThing.all(session.module()).stream()
                                .filter(thing -> thing.sort() != NamedThing.Sort.PLACE || !listed.contains(thing.id()))
                                .map(thing -> new MenuCommand(
                                        thing.id(),
                                        say(
                                                "Go to {0}",
                                                session.words().text(thing.name()) + " (" + thing.noun() + ")"),
                                        () -> go(thing))))
                .toList();
    }

    private void go(NamedThing thing) {
        String file = thing.source().file();
        if (thing.isFile()) {
            session.open(ThingLocator.pageOf(session.module(), file).orElse(Page.text(file)), Selection.NOTHING);
        } else if (thing.isInRules()) {
            session.open(new Page(Page.Sort.RULES, thing.path().get(0)), new Selection.Entry(thing.path()));
        } else if (thing.isOnTable()) {
            new TableEntry(thing.path(), thing.name(), thing.source()).open(session);
        } else if (file.endsWith(ModuleFiles.MANIFEST)) {
            session.open(ManifestSection.of(thing.path().get(0)).page(), new Selection.Entry(thing.path()));
        } else {
            ThingLocator.show(session, Problem.warning(thing.source(), "\"" + thing.id() + "\""));
        }
    }

    /** Acts on the one thing that is meant, or asks which. */
    private void choose(Consumer<NamedThing> action) {
        session.finishTyping();
        List<NamedThing> all = NamedThing.all(session.module());
        List<NamedThing> meant = all.stream().filter(meant()).toList();
        if (meant.isEmpty()) {
            meant = file().map(List::of).orElse(all);
        }
        NamedThing first = meant.isEmpty() ? null : meant.get(0);
        if (first != null
                && meant.stream()
                        .allMatch(other -> other.rivals(first) && other.id().equals(first.id()))) {
            action.accept(first);
        } else {
            List<MenuCommand> choices = meant.stream()
                    .map(thing -> new MenuCommand(thing.id(), thing.title(), () -> action.accept(thing)))
                    .toList();
            new CommandSearch(session.window(), choices).show();
        }
    }

    private Predicate<NamedThing> meant() {
        Selection selection = session.selection();
        if (pages.text().isPresent()) {
            String word = pages.text().get().word().replace('_', '-');
            return thing -> thing.id().replace('_', '-').equals(word);
        } else if (session.page().sort() == Page.Sort.TABLE) {
            return TableEntry.shown(session)
                    .<Predicate<NamedThing>>map(entry -> entry::is)
                    .orElse(thing -> false);
        } else if (selection instanceof Selection.Entry entry) {
            return thing -> thing.path().equals(entry.path());
        } else if (selection instanceof Selection.Rows rows) {
            return thing -> thing.sort() == NamedThing.Sort.KIND && rows.ids().contains(thing.id());
        } else if (!selection.spaceIds().isEmpty()) {
            return thing -> thing.sort() == NamedThing.Sort.PLACE
                    && selection.spaceIds().contains(thing.id());
        }
        Optional<Source> source = ThingLocator.sourceOf(session.module(), session.page(), selection);
        return thing -> thing.sort() != NamedThing.Sort.FACE
                && !selection.equals(Selection.NOTHING)
                && source.equals(Optional.of(thing.source()));
    }

    private Optional<NamedThing> file() {
        Optional<String> file =
                ThingLocator.sourceOf(session.module(), session.page()).map(Source::file);
        return NamedThing.all(session.module()).stream()
                .filter(thing ->
                        thing.isFile() && file.equals(Optional.of(thing.source().file())))
                .findFirst();
    }

    private void rename(NamedThing thing) {
        boolean stay = pages.text().isPresent()
                && !session.page().id().equals(thing.isFile() ? thing.source().file() : "");
        Optional<String> locked =
                session.document().draft().locked(thing.source().file());
        locked.ifPresentOrElse(
                session::refuse,
                () -> find(
                        session,
                        thing,
                        mentions -> new RenameDialog(session, mentions, id -> {
                                    awaited = stay
                                            ? null
                                            : other -> other.rivals(thing)
                                                    && other.id().equals(id);
                                })
                                .show()));
    }

    /** Keeps a renamed thing selected. */
    private void follow() {
        Predicate<NamedThing> wanted = awaited;
        if (wanted != null) {
            Optional<NamedThing> found =
                    NamedThing.all(session.module()).stream().filter(wanted).findFirst();
            awaited = found.isPresent() || session.document().isChecked() ? null : wanted;
            found.ifPresent(this::go);
        }
    }

    private static void find(EditorSession session, NamedThing thing, Consumer<Mentions> then) {
        ModuleFiles files = session.document().draft().files();
        BackgroundWork.run(session.window(), say("Finding usages"), () -> Mentions.of(thing, files), then);
    }

    private void duplicate() {
        session.finishTyping();
        Page page = session.page();
        Optional<DuplicateKinds> rows = page.set(session.module())
                .map(set -> DuplicateKinds.of(
                        session.module(), set, session.selection().kindsIn(set)))
                .filter(edit -> edit.size() > 0);
        if (page.sort() == Page.Sort.SCENARIO || page.sort() == Page.Sort.LAYOUT) {
            NewFile.duplicate(session);
        } else if (rows.isEmpty()) {
            session.refuse(say("Select pieces or cards first, or open a scenario or a layout."));
        } else if (session.perform(rows.get())) {
            session.reveal(
                    page,
                    new Selection.Rows(List.copyOf(rows.get().ids().values())),
                    rows.get().set().source());
        }
    }
}
