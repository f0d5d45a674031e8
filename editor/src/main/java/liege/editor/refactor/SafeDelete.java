package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.Mention;
import liege.editor.document.NamedThing;
import liege.editor.document.YamlWord;
import liege.editor.freetable.RemoveFromTable;
import liege.editor.freetable.TableEntry;
import liege.editor.freetable.TableText;
import liege.editor.layout.LayoutFile;
import liege.editor.manifest.EntryForms;
import liege.editor.map.edit.DeleteConnections;
import liege.editor.map.edit.DeletePart;
import liege.editor.map.edit.DeleteSpaces;
import liege.editor.map.edit.DeleteTerrain;
import liege.editor.map.edit.Disconnect;
import liege.editor.map.edit.WrittenConnections;
import liege.editor.pieces.DeleteKinds;
import liege.editor.ruledata.RuleSection;
import liege.editor.scenario.PlacedPiece;
import liege.editor.scenario.ScenarioFile;
import liege.editor.scenario.ScenarioSetup;
import liege.editor.session.Deletions;
import liege.editor.session.EditorSession;
import liege.editor.session.LargeEdit;
import liege.editor.session.Selection;
import liege.editor.widget.BulletList;
import liege.load.Loaded;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Problem;
import liege.model.Space;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;

/** Deletes the selection, after showing what goes with it and what would be left naming it. */
public final class SafeDelete implements Deletions {
    private final EditorSession session;

    public SafeDelete(EditorSession session) {
        this.session = session;
    }

    @Override
    public void map(GameMap map) {
        thing(NamedThing.of(map));
    }

    @Override
    public void selection() {
        session.finishTyping();
        Selection selection = session.selection();
        LayoutFile.open(session, session.page())
                .flatMap(file -> file.selected(selection).map(file::delete))
                .ifPresent(this::delete);
        ScenarioFile.open(session, session.page())
                .map(ScenarioSetup::new)
                .ifPresent(setup -> PlacedPiece.of(setup, selection)
                        .ifPresentOrElse(
                                piece -> piece.move(session, null),
                                () -> session.perform(setup.empty(selection.spaceIds()))));
        EntryForms.selected(session).or(() -> RuleSection.selected(session)).ifPresent(this::thing);
        TableEntry.shown(session)
                .filter(entry -> entry.part().adding().isPresent())
                .ifPresent(entry -> NamedThing.onTable(session.module()).stream()
                        .filter(entry::is)
                        .findFirst()
                        .ifPresentOrElse(this::thing, () -> {
                            if (session.perform(entry.edit(say("Delete {0}", entry.name()), TableText::delete))) {
                                session.select(entry.owner());
                            }
                        }));
        session.page().map(session.module()).ifPresent(map -> onMap(map, selection));
        session.page().set(session.module()).ifPresent(set -> {
            List<Kind> kinds = selection.kindsIn(set);
            if (!kinds.isEmpty()) {
                Set<String> ids = kinds.stream().map(Kind::id).collect(Collectors.toSet());
                Edit edit = new DeleteKinds(set, kinds);
                confirm(
                        new CompoundEdit(
                                edit.name(),
                                List.of(edit, new RemoveFromTable("", session.module(), NamedThing.Sort.KIND, ids))),
                        ids,
                        "");
            }
        });
    }

    private void onMap(GameMap map, Selection selection) {
        selection.connectionOn(map).ifPresent(connection -> delete(new Disconnect(map, connection)));
        if (selection instanceof Selection.Links) {
            delete(new DeleteConnections(map, selection.connectionsOn(map)));
        }
        selection
                .partOn(map)
                .map(item -> new DeletePart(map, item))
                .ifPresent(edit -> confirm(
                        edit,
                        edit.ids(),
                        BulletList.of(
                                        say("These spaces are then in no region:"),
                                        edit.spaces().stream().map(Space::name).toList())
                                + BulletList.of(
                                        say("These connections take the default kind:"),
                                        names(map, edit.connections()))));
        selection.terrainOn(map).ifPresent(terrain -> {
            DeleteTerrain edit = new DeleteTerrain(map, terrain);
            List<String> names = edit.spaces().stream().map(Space::name).toList();
            confirm(edit, Set.of(terrain.id()), BulletList.of(say("These spaces take the default terrain:"), names));
        });
        List<Space> spaces = selection.spacesOn(map);
        if (!spaces.isEmpty()) {
            DeleteSpaces edit = new DeleteSpaces(map, spaces);
            List<String> names = names(map, edit.connections());
            confirm(edit, edit.ids(), BulletList.of(say("These connections are deleted too:"), names));
        }
    }

    /** Only the first few are listed, so the others need no names. */
    private static List<String> names(GameMap map, List<Connection> connections) {
        return IntStream.range(0, connections.size())
                .mapToObj(i -> i < BulletList.MOST_LISTED ? WrittenConnections.name(map, connections.get(i)) : "")
                .toList();
    }

    @Override
    public void face(Edit edit, Kind kind, String face) {
        boolean shared = session.module().kinds().stream()
                .filter(other -> !other.id().equals(kind.id()))
                .flatMap(other -> other.faces().stream())
                .anyMatch(other -> other.id().equals(face));
        if (shared || kind.faces().size() == 1) {
            session.perform(edit);
        } else {
            confirm(edit, Set.of(face), "", session::perform);
        }
    }

    private void confirm(Edit edit, Set<String> ids, String consequences) {
        confirm(edit, ids, consequences, this::delete);
    }

    private void confirm(Edit edit, Set<String> ids, String consequences, Consumer<Edit> then) {
        ModuleFiles now = session.document().draft().files();
        Set<String> prose = YamlWord.proseKeys(session.module());
        boolean large = edit.size() > LargeEdit.MOST_AT_ONCE;
        ModuleFiles after;
        try {
            after = large ? now : session.document().draft().trial(edit);
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
            return;
        }
        BackgroundWork.run(
                session.window(),
                edit.name(),
                () -> MentionScan.lines(large ? new DraftFiles(now).trial(edit) : after, ids, prose),
                usages -> {
                    String warning = consequences
                            + BulletList.of(say("These lines still name it, and may need mending:"), usages);
                    if (warning.isEmpty()
                            || Dialogs.choose(session.window(), edit.name(), warning.strip(), say("Delete")) == 0) {
                        then.accept(edit);
                    }
                });
    }

    private void delete(Edit edit) {
        if (session.perform(edit)) {
            session.select(Selection.NOTHING);
        }
    }

    private Edit deletion(NamedThing thing, List<Mention> values) {
        Edit edit = new DeleteThing(thing, values);
        return thing.isFile()
                ? new CompoundEdit(
                        edit.name(),
                        List.of(edit, new RemoveFromTable("", session.module(), thing.sort(), Set.of(thing.id()))))
                : edit;
    }

    /** Deletes a file or an entry, after showing what depends on it. */
    public void thing(NamedThing thing) {
        ModuleFiles before = session.document().draft().files();
        ModuleFiles after;
        try {
            after = session.document().draft().trial(deletion(thing, List.of()));
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
            return;
        }
        record Found(Mentions mentions, List<Problem> errors) {}
        Set<Problem> known = Set.copyOf(session.document().problems());
        Callable<Found> search = () -> new Found(
                Mentions.of(thing, before),
                thing.isFile() || thing.sort() == NamedThing.Sort.TRAIT
                        ? Mentions.errors(Loaded.from(after))
                                .filter(error -> !known.contains(error))
                                .toList()
                        : List.of());
        BackgroundWork.run(session.window(), say("Finding usages"), search, found -> {
            // Rules read a piece's and a card's attribute by one name, so the other may still need the values.
            boolean alone =
                    found.mentions().all().stream().filter(Mention::defines).count() <= 1;
            List<Mention> values = found.mentions().uses().stream()
                    .filter(use -> alone && use.removal() != null)
                    .toList();
            List<String> left = found.errors().isEmpty()
                    ? found.mentions().uses().stream()
                            .filter(use -> !alone || use.removal() == null)
                            .filter(use -> !thing.isFile() || !LayeredFile.isTableFile(use.file()))
                            .map(Mention::describe)
                            .toList()
                    : found.errors().stream()
                            .map(error ->
                                    error.source().file() + ":" + error.source().line() + "   " + error.message())
                            .toList();
            String warning =
                    (thing.isFile() ? say("Delete the file {0}?", thing.source().file()) : "")
                            + Mentions.sharedReader(session.manual(), thing)
                                    .map(pack -> say("The pack {0} reads it.", pack))
                                    .orElse("")
                            + BulletList.of(
                                    say("These values are deleted too:"),
                                    values.stream().map(Mention::describe).toList())
                            + BulletList.of(say("These lines still name it, and may need mending:"), left);
            Edit edit = deletion(thing, values);
            if ((warning.isEmpty()
                            || Dialogs.choose(session.window(), edit.name(), warning.strip(), say("Delete")) == 0)
                    && session.perform(edit)) {
                session.select(
                        thing.isOnTable()
                                ? new TableEntry(thing.path(), thing.name(), thing.source()).owner()
                                : Selection.NOTHING);
            }
        });
    }
}
