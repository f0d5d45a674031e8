package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.ChangeConnections;
import liege.editor.map.edit.ChangeRegion;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.widget.CanvasMarks;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/**
 * One thing about spaces or connections that can be painted.
 *
 * @param value what a space or connection has now
 * @param edit gives some of them a value, under a name for the history
 */
record Brush<T>(
        String id,
        String name,
        FieldInput input,
        Targets<T> targets,
        Function<T, @Nullable Object> value,
        Writer<T> edit) {
    static final String TERRAIN = "terrain";
    static final String REGION = "region";
    static final String KIND = "kind";

    interface Writer<T> {
        Edit write(String name, List<T> things, @Nullable Object value);
    }

    /** Where a canvas's spaces, or its connections, are. */
    record Targets<T>(
            boolean lines,
            Function<Point2D, Optional<T>> at,
            Supplier<List<T>> selected,
            Supplier<List<T>> all,
            BiConsumer<CanvasMarks, List<T>> mark) {}

    static List<Brush<?>> of(MapCanvas canvas) {
        GameMap map = canvas.map();
        Module module = canvas.session().module();
        Targets<Space> spaces = new Targets<>(
                false,
                canvas::spaceAt,
                canvas::selected,
                map::spaces,
                (marks, all) -> marks.spaces(canvas.shapes(), all));
        Targets<Connection> ways = new Targets<>(
                true,
                at -> canvas.connectionAt(at, true),
                canvas::selectedConnections,
                map::connections,
                (marks, all) -> marks.connections(canvas.shapes(), all, CanvasMarks.accent(), 3));
        List<Brush<?>> all = new ArrayList<>();
        all.add(new Brush<>(
                TERRAIN,
                say("Terrain"),
                new FieldInput.Pick(PickerOption.terrain(map)),
                spaces,
                Space::terrain,
                (name, things, value) -> new ChangeSpaces(
                        name,
                        map,
                        things,
                        KeyChange.of("terrain", value, map.terrain().get(0).id()))));
        all.add(new Brush<>(
                REGION,
                say("Region"),
                FieldInput.Pick.orNone(PickerOption.regions(map)),
                spaces,
                Space::region,
                (name, things, value) -> new ChangeRegion(name, map, things, value)));
        all.add(new Brush<>(
                KIND,
                say("Kind of connection"),
                new FieldInput.Pick(PickerOption.connectionKinds(map)),
                ways,
                Connection::kind,
                (name, things, value) -> new ChangeConnections(
                        name, map, things, KeyChange.of("kind", value, ChangeConnections.usualKind(map)))));
        for (Attribute it : module.attributes(Attribute.Subject.SPACES)) {
            all.add(new Brush<>(
                    "space." + it.id(),
                    Form.label(it),
                    FieldInput.of(it.type(), module),
                    spaces,
                    space -> space.attributes().get(it.id()),
                    (name, things, value) -> new ChangeSpaces(name, map, things, KeyChange.of(it, value))));
        }
        for (Attribute it : module.attributes(Attribute.Subject.FORTRESSES)) {
            all.add(new Brush<>(
                    "fortress." + it.id(),
                    say("Fortress: {0}", Form.label(it)),
                    FieldInput.of(it.type(), module),
                    spaces,
                    space -> space.fortress() == null
                            ? null
                            : space.fortress().attributes().get(it.id()),
                    (name, things, value) -> new ChangeSpaces(
                            name,
                            map,
                            things.stream()
                                    .filter(space -> space.fortress() != null)
                                    .toList(),
                            KeyChange.of(it, value).under("fortress"))));
        }
        for (Attribute it : module.attributes(Attribute.Subject.CONNECTIONS)) {
            all.add(new Brush<>(
                    "connection." + it.id(),
                    say("Connection: {0}", Form.label(it)),
                    FieldInput.of(it.type(), module),
                    ways,
                    way -> way.attributes().get(it.id()),
                    (name, things, value) -> new ChangeConnections(name, map, things, KeyChange.of(it, value))));
        }
        return all;
    }

    /** The values to choose from; none if they are typed. */
    List<PickerOption> options() {
        return input instanceof FieldInput.Pick pick
                ? pick.options()
                : input instanceof FieldInput.Flag
                        ? List.of(new PickerOption("true", say("Yes")), new PickerOption("false", say("No")))
                        : List.of();
    }

    Edit paint(String title, List<T> things, @Nullable Object wanted) {
        return edit.write(
                title, things.stream().filter(thing -> !has(thing, wanted)).toList(), wanted);
    }

    boolean has(T thing, @Nullable Object wanted) {
        Object had = value.apply(thing);
        return Objects.equals(had, wanted) || (had == null && Boolean.FALSE.equals(wanted));
    }
}
