package liege.editor;

import static liege.editor.Wording.say;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Manual;
import liege.load.Loaded;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Space;
import liege.player.Theme;
import liege.rules.Declared;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** Rename, find usages and safe delete, for the selection, the word at the caret or the open file. */
final class ThingCommands {
    private final Session session;
    private final Pages pages;
    private final UsagesPanel usages;
    private @Nullable Predicate<Thing> awaited;

    ThingCommands(Session session, Pages pages, UsagesPanel usages) {
        this.session = session;
        this.pages = pages;
        this.usages = usages;
        session.watch(this::follow);
    }

    List<Command> commands() {
        return List.of(
                new Command("rename", say("Rename") + "…", () -> choose(this::rename))
                        .key(KeyEvent.VK_R, Theme.menuKey()),
                new Command(
                                "find-usages",
                                say("Find usages"),
                                () -> choose(thing -> find(session, thing, usages::show)))
                        .key(KeyEvent.VK_F12, InputEvent.SHIFT_DOWN_MASK),
                new Command(
                        "delete-file",
                        say("Delete this file") + "…",
                        () -> file().ifPresentOrElse(
                                        thing -> delete(session, thing),
                                        () -> session.refuse(say(
                                                "Open a map, roster, deck, layout, scenario or rules file first.")))));
    }

    /** A command to go to each thing but the spaces of the open map, which the search has already. */
    List<Command> destinations() {
        Set<String> listed = pages.map().stream()
                .flatMap(view -> view.canvas().map().spaces().stream())
                .map(Space::id)
                .collect(Collectors.toSet());
        BiFunction<Page, String, Command> opening = (page, title) ->
                new Command(page.id(), say("Go to {0}", title), () -> session.open(page, Selection.NOTHING));
        return Stream.concat(
                        Stream.concat(
                                Stream.of(Section.values())
                                        .map(section -> opening.apply(section.page(), section.title())),
                                Stream.of(TablePart.values()).map(part -> opening.apply(part.page(), part.title()))),
                        Thing.all(session.module()).stream()
                                .filter(thing -> thing.sort() != Thing.Sort.PLACE || !listed.contains(thing.id()))
                                .map(thing ->
                                        new Command(thing.id(), say("Go to {0}", thing.title()), () -> go(thing))))
                .toList();
    }

    private void go(Thing thing) {
        String file = thing.source().file();
        if (thing.isFile()) {
            session.open(Culprit.pageOf(session.module(), file).orElse(Page.text(file)), Selection.NOTHING);
        } else if (thing.isOnTable()) {
            new TableEntry(thing.path(), thing.name(), thing.source()).open(session);
        } else if (file.endsWith(ModuleFiles.MANIFEST)) {
            session.open(Section.of(thing.path().get(0)).page(), new Selection.Entry(thing.path()));
        } else {
            Culprit.show(session, Problem.warning(thing.source(), "\"" + thing.id() + "\""));
        }
    }

    /** Acts on the one thing that is meant, or asks which. */
    private void choose(Consumer<Thing> action) {
        session.finishTyping();
        List<Thing> all = Thing.all(session.module());
        List<Thing> meant = all.stream().filter(meant()).toList();
        if (meant.isEmpty()) {
            meant = file().map(List::of).orElse(all);
        }
        Thing first = meant.isEmpty() ? null : meant.get(0);
        if (first != null
                && meant.stream()
                        .allMatch(other -> other.rivals(first) && other.id().equals(first.id()))) {
            action.accept(first);
        } else {
            List<Command> choices = meant.stream()
                    .map(thing -> new Command(thing.id(), thing.title(), () -> action.accept(thing)))
                    .toList();
            new CommandSearch(session.window(), choices).show();
        }
    }

    private Predicate<Thing> meant() {
        Selection selection = session.selection();
        if (pages.text().isPresent()) {
            String word = pages.text().get().word().replace('_', '-');
            return thing -> thing.id().replace('_', '-').equals(word);
        } else if (session.page().sort() == Page.Sort.TABLE) {
            return TableEntry.shown(session)
                    .<Predicate<Thing>>map(entry -> entry::is)
                    .orElse(thing -> false);
        } else if (selection instanceof Selection.Entry entry) {
            return thing -> thing.path().equals(entry.path());
        } else if (selection instanceof Selection.Rows rows) {
            return thing -> thing.sort() == Thing.Sort.KIND && rows.ids().contains(thing.id());
        } else if (!selection.spaceIds().isEmpty()) {
            return thing ->
                    thing.sort() == Thing.Sort.PLACE && selection.spaceIds().contains(thing.id());
        }
        Optional<Source> source = Culprit.sourceOf(session.module(), session.page(), selection);
        return thing -> thing.sort() != Thing.Sort.FACE
                && !selection.equals(Selection.NOTHING)
                && source.equals(Optional.of(thing.source()));
    }

    private Optional<Thing> file() {
        Optional<String> file = session.page().source(session.module()).map(Source::file);
        return Thing.all(session.module()).stream()
                .filter(thing ->
                        thing.isFile() && file.equals(Optional.of(thing.source().file())))
                .findFirst();
    }

    private void rename(Thing thing) {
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
        Predicate<Thing> wanted = awaited;
        if (wanted != null) {
            Optional<Thing> found =
                    Thing.all(session.module()).stream().filter(wanted).findFirst();
            awaited = found.isPresent() || session.document().isChecked() ? null : wanted;
            found.ifPresent(this::go);
        }
    }

    private static void find(Session session, Thing thing, Consumer<Mentions> then) {
        ModuleFiles files = session.document().draft().files();
        Background.run(session.window(), say("Finding usages"), () -> Mentions.of(thing, files), then);
    }

    /** The shared pack in use that reads an attribute. */
    static Optional<String> sharedReader(Manual manual, Thing thing) {
        return manual.inUse().stream()
                .filter(pack -> pack.shared() && thing.sort() == Thing.Sort.ATTRIBUTE)
                .filter(pack -> pack.declared(Declared.Role.ATTRIBUTE).stream()
                        .anyMatch(read -> read.id().equals(thing.id().replace('_', '-'))
                                && AttributeTypes.holder(Objects.toString(read.holder()))
                                        .equals(thing.scope())))
                .map(Manual.Pack::id)
                .findFirst();
    }

    private static Edit deletion(Session session, Thing thing, List<Mention> values) {
        Edit edit = new DeleteThing(thing, values);
        return thing.isFile()
                ? new Edits(
                        edit.name(),
                        List.of(edit, new LeaveTable("", session.module(), thing.sort(), Set.of(thing.id()))))
                : edit;
    }

    /** Deletes a file or an entry, after showing what depends on it. */
    static void delete(Session session, Thing thing) {
        ModuleFiles before = session.document().draft().files();
        ModuleFiles after;
        try {
            after = session.document().draft().trial(deletion(session, thing, List.of()));
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
            return;
        }
        record Found(Mentions mentions, List<Problem> errors) {}
        Set<Problem> known = Set.copyOf(session.document().problems());
        Callable<Found> search = () -> new Found(
                Mentions.of(thing, before),
                thing.isFile() || thing.sort() == Thing.Sort.TRAIT
                        ? Mentions.errors(Loaded.from(after))
                                .filter(error -> !known.contains(error))
                                .toList()
                        : List.of());
        Background.run(session.window(), say("Finding usages"), search, found -> {
            // Rules read a piece's and a card's attribute by one name, so the other may still need the values.
            boolean alone =
                    found.mentions().all().stream().filter(Mention::defines).count() <= 1;
            List<Mention> values = found.mentions().uses().stream()
                    .filter(use -> alone && use.removal() != null)
                    .toList();
            List<String> left = found.errors().isEmpty()
                    ? found.mentions().uses().stream()
                            .filter(use -> !alone || use.removal() == null)
                            .filter(use -> !thing.isFile() || !TablePart.isFile(use.file()))
                            .map(Mention::describe)
                            .toList()
                    : found.errors().stream()
                            .map(error ->
                                    error.source().file() + ":" + error.source().line() + "   " + error.message())
                            .toList();
            String warning =
                    (thing.isFile() ? say("Delete the file {0}?", thing.source().file()) : "")
                            + sharedReader(session.manual(), thing)
                                    .map(pack -> say("The pack {0} reads it.", pack))
                                    .orElse("")
                            + Deleting.list(
                                    say("These values are deleted too:"),
                                    values.stream().map(Mention::describe).toList())
                            + Deleting.list(say("These lines still name it, and may need mending:"), left);
            Edit edit = deletion(session, thing, values);
            if ((warning.isEmpty()
                            || Questions.choose(session.window(), edit.name(), warning.strip(), say("Delete")) == 0)
                    && session.perform(edit)) {
                session.select(
                        thing.isOnTable()
                                ? new TableEntry(thing.path(), thing.name(), thing.source()).owner()
                                : Selection.NOTHING);
            }
        });
    }
}
