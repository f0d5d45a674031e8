package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.freetable.CommandSteps;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.graph.Landings;
import liege.model.Face;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Trait;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** One piece that a scenario places, as the selection, with the form of how it lies on the free table. */
public record PlacedPiece(ScenarioSetup setup, String place, int index) {
    private static final String SORT = "placed";

    public static Optional<PlacedPiece> of(ScenarioSetup setup, Selection selection) {
        if (selection instanceof Selection.Part part && part.sort().equals(SORT)) {
            String[] words = part.id().split(" ", 2);
            return Optional.of(new PlacedPiece(setup, words[1], Integer.parseInt(words[0])))
                    .filter(piece -> piece.index < setup.at(piece.place).size());
        }
        return Optional.empty();
    }

    static boolean isOne(Selection selection) {
        return selection instanceof Selection.Part part && part.sort().equals(SORT);
    }

    /** What tells it from the scenario's other pieces. */
    String handle() {
        return index + " " + place;
    }

    Selection selection() {
        return new Selection.Part(SORT, handle());
    }

    private Placement placed() {
        return setup.at(place).get(index);
    }

    /** Moves it and selects it where it lands or, with nowhere, takes it away. */
    public void move(EditorSession session, Landings.@Nullable Landing to) {
        if (session.perform(setup.move(place, index, to))) {
            session.select(
                    to == null
                            ? Selection.NOTHING
                            : new PlacedPiece(
                                            setup,
                                            to.place(),
                                            setup.at(to.place()).size()
                                                    - (to.place().equals(place) ? 1 : 0))
                                    .selection());
        }
    }

    private Optional<Point> centre() {
        return Optional.ofNullable(placed().pose().at())
                .or(() -> setup.landings().centre(place));
    }

    void nudge(EditorSession session, int across, int down) {
        centre().ifPresent(at -> put(session, new Point(at.x() + across, at.y() + down)));
    }

    private void put(EditorSession session, Point at) {
        setup.landings()
                .map(place)
                .map(map -> setup.landings().drop(map, at, false))
                .ifPresent(to -> {
                    if (to.place().equals(place)) {
                        session.perform(setup.pose(
                                say("Move {0}", setup.name(placed())), place, index, pose -> pose.lying(at, 0)));
                    } else {
                        move(session, to);
                    }
                });
    }

    Form form(EditorSession session) {
        Placement placed = placed();
        Pose pose = placed.pose();
        Form form = new Form(
                session,
                setup.name(placed),
                setup.places(session.words()).stream()
                        .filter(each -> each.id().equals(place))
                        .map(PickerOption::name)
                        .findFirst()
                        .orElse(place));
        centre().ifPresent(centre -> form.add(new Form.Field(
                "at", say("Centre"), "", new FieldInput.Spot(), List.of(List.of(centre.x(), centre.y())), value -> {
                    if (value instanceof List<?> at) {
                        put(session, new Point((Double) at.get(0), (Double) at.get(1)));
                    } else {
                        move(session, setup.into(place));
                    }
                })));
        List<String> faces = setup.kind(placed.kind()).stream()
                .flatMap(kind -> kind.faces().stream())
                .map(Face::id)
                .toList();
        if (faces.size() > 1) {
            form.custom(
                    "face",
                    say("Face"),
                    new FieldInput.Pick(faces.stream()
                            .map(face -> new PickerOption(face, face))
                            .toList()),
                    List.of(Objects.toString(placed.face(), faces.get(0))),
                    face -> setup.turn(
                            place, index, face == null || face.equals(faces.get(0)) ? null : face.toString()));
        }
        field(
                form,
                "angle",
                say("Degrees"),
                new FieldInput.Whole(-360, 360),
                pose.angle(),
                (old, value) -> old.turned(value instanceof Integer angle ? angle : 0));
        field(
                form,
                "label",
                say("Label"),
                new FieldInput.Line(),
                pose.label(),
                (old, value) -> old.labelled(Objects.toString(value, "")));
        field(
                form,
                "moved",
                say("Has moved"),
                new FieldInput.Flag(),
                pose.moved(),
                (old, value) -> old.marked(Boolean.TRUE.equals(value), List.of()));
        field(
                form,
                "face-down",
                say("Face down"),
                new FieldInput.Flag(),
                pose.faceDown(),
                (old, value) -> old.covered(Boolean.TRUE.equals(value), null));
        if (pose.faceDown()) {
            field(
                    form,
                    "seen-by",
                    say("Seen by"),
                    FieldInput.Pick.orNone(PickerOption.of(ValueType.Target.SEAT, setup.module())),
                    pose.keeper(),
                    (old, seat) -> old.covered(true, (String) seat));
        }
        states(form, pose);
        form.add(new Form.Button("take-away", say("Take away"), () -> move(session, null)));
        form.add(new Form.Button(
                "show-place", say("Show its place"), () -> session.select(Selection.spaces(List.of(place)))));
        form.add(new Form.Note(
                say("Arrows nudge it, by ten with Shift. Drag it with Alt to drop it without snapping.")));
        return form;
    }

    private void states(Form form, Pose pose) {
        List<Trait.State> states = setup.module()
                .table()
                .byKind()
                .getOrDefault(placed().kind(), Trait.NONE)
                .states();
        if (!states.isEmpty()) {
            form.add(new Form.Heading(say("States")));
        }
        for (Trait.State state : states) {
            field(
                    form,
                    "state." + state.id(),
                    state.name(),
                    CommandSteps.values(state)
                            .<FieldInput>map(FieldInput.Pick::new)
                            .orElse(new FieldInput.Whole(state.min(), state.max())),
                    String.valueOf(pose.value(state)),
                    (old, value) -> {
                        Map<String, Integer> values = new HashMap<>(old.states());
                        values.put(state.id(), value == null ? state.start() : Integer.parseInt(value.toString()));
                        values.remove(state.id(), state.start());
                        return old.inStates(values);
                    });
        }
    }

    private void field(
            Form form,
            String id,
            String label,
            FieldInput input,
            @Nullable Object now,
            BiFunction<Pose, @Nullable Object, Pose> change) {
        form.custom(
                id,
                label,
                input,
                Collections.singletonList(now),
                value -> setup.pose(Form.change(label), place, index, old -> change.apply(old, value)));
    }
}
