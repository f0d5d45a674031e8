package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.ChangeRegion;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.EditorSession;
import liege.model.Attribute;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/** The form of one space, or of what several have in common. */
final class SpaceForm {
    private final GameMap map;
    private final List<Space> spaces;
    private final Form form;

    SpaceForm(EditorSession session, GameMap map, List<Space> spaces) {
        this.map = map;
        this.spaces = spaces;
        Space first = spaces.get(0);
        form = spaces.size() == 1
                ? new Form(session, first.name(), say("Space {0}", first.id()))
                : new Form(session, say("{0} spaces", spaces.size()), say("A change applies to all of them"));
    }

    Form form() {
        if (spaces.size() == 1) {
            Space space = spaces.get(0);
            form.fields("name", say("Name"), new FieldInput.Line(), List.of(space.name()), space.id(), this::edit);
        }
        if (!map.terrain().isEmpty()) {
            FieldInput terrain = new FieldInput.Pick(PickerOption.terrain(map));
            String usual = map.terrain().get(0).id();
            form.fields("terrain", say("Terrain"), terrain, each(Space::terrain), usual, this::edit);
        }
        if (!map.regions().isEmpty()) {
            form.custom(
                    "region",
                    say("Region"),
                    FieldInput.Pick.orNone(PickerOption.regions(map)),
                    each(Space::region),
                    this::region);
        }
        List<Fortress> fortresses =
                spaces.stream().map(Space::fortress).filter(Objects::nonNull).toList();
        form.custom(
                "fortress",
                say("Fortress"),
                new FieldInput.Flag(),
                each(space -> space.fortress() != null),
                wanted -> ChangeSpaces.fortress(map, spaces, Boolean.TRUE.equals(wanted)));
        if (fortresses.size() == spaces.size()) {
            form.attributes(
                    "",
                    Attribute.Subject.FORTRESSES,
                    fortresses.stream().map(Fortress::attributes).toList(),
                    (name, setting) -> edit(name, setting.under("fortress")));
        }
        form.attributes(say("Attributes"), Attribute.Subject.SPACES, each(Space::attributes), this::edit);
        drawing();
        form.deleteButton(spaces.size() == 1 ? say("Delete this space") : say("Delete these spaces"));
        return form;
    }

    private void drawing() {
        form.add(new Form.Heading(say("Drawing")));
        if (spaces.size() == 1) {
            Point at = spaces.get(0).at();
            FieldInput coordinate = new FieldInput.Measure(false);
            form.custom("x", "X", coordinate, List.of(at.x()), x -> place(x, at.y()));
            form.custom("y", "Y", coordinate, List.of(at.y()), y -> place(at.x(), y));
        }
        FieldInput shapes = new FieldInput.Pick(shapes());
        List<Grid> grids = spaces.stream()
                .flatMap(space -> map.gridOf(space).stream())
                .distinct()
                .toList();
        Grid grid = grids.size() == 1 ? grids.get(0) : null;
        int free = MoveSpaces.movable(spaces).size();
        boolean loose = free == spaces.size();
        boolean cells = grid != null && free == 0;
        String usualShape = grid != null && cells
                ? AddSpace.word(grid.shape())
                : loose && !map.style().setsShapes() ? "circle" : null;
        Object usualSize = grid != null && cells
                ? (Object) grid.size()
                : loose && !map.style().setsSizes() ? (Object) AddSpace.USUAL_SIZE : null;
        form.fields("shape", say("Shape"), shapes, each(space -> AddSpace.word(space.shape())), usualShape, this::edit);
        form.fields("size", say("Size"), new FieldInput.Measure(true), each(Space::size), usualSize, this::edit);
        form.fields(
                "label",
                say("Name at"),
                new FieldInput.Spot(),
                each(space -> Stream.ofNullable(space.label())
                        .flatMap(at -> PointLists.pair(at).stream())
                        .toList()),
                null,
                this::edit);
        if (spaces.size() == 1) {
            form.field(
                    "outline",
                    say("Corners"),
                    new FieldInput.Spots(3),
                    PointLists.written(spaces.get(0).outline()),
                    this::edit);
        }
    }

    /** Emptying a coordinate puts a cell back in its grid, and leaves any other space where it is. */
    private Edit place(@Nullable Object x, @Nullable Object y) {
        Space space = spaces.get(0);
        List<?> unmoved =
                space.cell() != null ? null : List.of(space.at().x(), space.at().y());
        return edit(
                say("Move {0}", space.name()), KeyChange.of("at", x == null || y == null ? unmoved : List.of(x, y)));
    }

    private Edit region(@Nullable Object region) {
        return new ChangeRegion(Form.change(say("Region")), map, spaces, region);
    }

    static List<PickerOption> shapes() {
        return List.of(
                new PickerOption("circle", say("Circle")),
                new PickerOption("square", say("Square")),
                new PickerOption("oval", say("Oval")),
                new PickerOption("star", say("Star")),
                new PickerOption("hex-pointy", say("Hexagon, point up")),
                new PickerOption("hex-flat", say("Hexagon, side up")));
    }

    private Edit edit(String name, KeyChange setting) {
        return new ChangeSpaces(name, map, spaces, setting);
    }

    private <T> List<T> each(Function<Space, T> part) {
        return spaces.stream().map(part).toList();
    }
}
