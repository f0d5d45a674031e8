package liege.editor;

import static liege.editor.Wording.say;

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
import liege.model.Problem;
import liege.model.Source;
import liege.model.Space;
import liege.player.Background;
import liege.player.Theme;
import liege.yaml.ModuleFiles;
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
                                        thing -> new Deleting(session).thing(thing),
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
        Optional<String> file =
                Culprit.sourceOf(session.module(), session.page()).map(Source::file);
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
}
