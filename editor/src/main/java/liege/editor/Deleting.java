package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Space;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;

/** Deletes the selection, after showing what goes with it and what would be left naming it. */
final class Deleting {
    private static final int MOST_LISTED = 8;
    private static final int WIDEST = 64;

    private final Session session;

    Deleting(Session session) {
        this.session = session;
    }

    void selection() {
        session.finishTyping();
        Selection selection = session.selection();
        LayoutFile.open(session, session.page())
                .flatMap(file -> file.selected(selection).map(file::delete))
                .ifPresent(this::delete);
        ScenarioFile.open(session, session.page())
                .map(Setup::new)
                .ifPresent(setup -> PlacedPiece.of(setup, selection)
                        .ifPresentOrElse(
                                piece -> piece.move(session, null),
                                () -> session.perform(setup.empty(selection.spaceIds()))));
        EntryForms.selected(session).ifPresent(thing -> ThingCommands.delete(session, thing));
        TableEntry.shown(session)
                .filter(entry -> entry.part().adding().isPresent())
                .ifPresent(entry -> Thing.onTable(session.module()).stream()
                        .filter(entry::is)
                        .findFirst()
                        .ifPresentOrElse(thing -> ThingCommands.delete(session, thing), () -> {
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
                        new Edits(
                                edit.name(), List.of(edit, new LeaveTable("", session.module(), Thing.Sort.KIND, ids))),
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
                        list(
                                        say("These spaces are then in no region:"),
                                        edit.spaces().stream().map(Space::name).toList())
                                + list(
                                        say("These connections take the default kind:"),
                                        names(map, edit.connections()))));
        selection.terrainOn(map).ifPresent(terrain -> {
            DeleteTerrain edit = new DeleteTerrain(map, terrain);
            List<String> names = edit.spaces().stream().map(Space::name).toList();
            confirm(edit, Set.of(terrain.id()), list(say("These spaces take the default terrain:"), names));
        });
        List<Space> spaces = selection.spacesOn(map);
        if (!spaces.isEmpty()) {
            DeleteSpaces edit = new DeleteSpaces(map, spaces);
            List<String> names = names(map, edit.connections());
            confirm(edit, edit.ids(), list(say("These connections are deleted too:"), names));
        }
    }

    /** Only the first few are listed, so the others need no names. */
    private static List<String> names(GameMap map, List<Connection> connections) {
        return IntStream.range(0, connections.size())
                .mapToObj(i -> i < MOST_LISTED ? Ways.name(map, connections.get(i)) : "")
                .toList();
    }

    /** Deletes a face of one kind. What names it is listed only if no other kind has it. */
    void face(Edit edit, Kind kind, String face) {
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
        boolean large = edit.size() > LargeEdit.MOST_AT_ONCE;
        ModuleFiles after;
        try {
            after = large ? now : session.document().draft().trial(edit);
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
            return;
        }
        Background.run(
                session.window(),
                edit.name(),
                () -> Usages.of(large ? new Draft(now).trial(edit) : after, ids),
                usages -> {
                    String warning =
                            consequences + list(say("These lines still name it, and may need mending:"), usages);
                    if (warning.isEmpty()
                            || Questions.choose(session.window(), edit.name(), warning.strip(), say("Delete")) == 0) {
                        then.accept(edit);
                    }
                });
    }

    private void delete(Edit edit) {
        if (session.perform(edit)) {
            session.select(Selection.NOTHING);
        }
    }

    static String list(String heading, List<String> items) {
        StringBuilder text = new StringBuilder(items.isEmpty() ? "" : "\n\n" + heading);
        items.stream()
                .limit(MOST_LISTED)
                .map(item -> item.length() > WIDEST ? item.substring(0, WIDEST) + "…" : item)
                .forEach(item -> text.append("\n  • ").append(item));
        if (items.size() > MOST_LISTED) {
            text.append("\n  ").append(say("and {0} more", items.size() - MOST_LISTED));
        }
        return text.toString();
    }
}
