package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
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

    SpaceForm(Session session, GameMap map, List<Space> spaces) {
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
            form.fields("name", say("Name"), new Input.Line(), List.of(space.name()), space.id(), this::edit);
        }
        if (!map.terrain().isEmpty()) {
            Input terrain = new Input.Pick(Option.terrain(map));
            String usual = map.terrain().get(0).id();
            form.fields("terrain", say("Terrain"), terrain, each(Space::terrain), usual, this::edit);
        }
        if (!map.regions().isEmpty()) {
            form.custom(
                    "region", say("Region"), Input.Pick.orNone(Option.regions(map)), each(Space::region), this::region);
        }
        List<Fortress> fortresses =
                spaces.stream().map(Space::fortress).filter(Objects::nonNull).toList();
        form.custom(
                "fortress",
                say("Fortress"),
                new Input.Flag(),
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
            Input coordinate = new Input.Measure(false);
            form.custom("x", "X", coordinate, List.of(at.x()), x -> place(x, at.y()));
            form.custom("y", "Y", coordinate, List.of(at.y()), y -> place(at.x(), y));
        }
        Input shapes = new Input.Pick(shapes());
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
        form.fields("size", say("Size"), new Input.Measure(true), each(Space::size), usualSize, this::edit);
        form.fields(
                "label",
                say("Name at"),
                new Input.Spot(),
                each(space -> Stream.ofNullable(space.label())
                        .flatMap(at -> Corners.pair(at).stream())
                        .toList()),
                null,
                this::edit);
        if (spaces.size() == 1) {
            form.field(
                    "outline",
                    say("Corners"),
                    new Input.Spots(3),
                    Corners.written(spaces.get(0).outline()),
                    this::edit);
        }
    }

    /** Emptying a coordinate puts a cell back in its grid, and leaves any other space where it is. */
    private Edit place(@Nullable Object x, @Nullable Object y) {
        Space space = spaces.get(0);
        List<?> unmoved =
                space.cell() != null ? null : List.of(space.at().x(), space.at().y());
        return edit(say("Move {0}", space.name()), Setting.of("at", x == null || y == null ? unmoved : List.of(x, y)));
    }

    private Edit region(@Nullable Object region) {
        return new ChangeRegion(Form.change(say("Region")), map, spaces, region);
    }

    static List<Option> shapes() {
        return List.of(
                new Option("circle", say("Circle")),
                new Option("square", say("Square")),
                new Option("oval", say("Oval")),
                new Option("star", say("Star")),
                new Option("hex-pointy", say("Hexagon, point up")),
                new Option("hex-flat", say("Hexagon, side up")));
    }

    private Edit edit(String name, Setting setting) {
        return new ChangeSpaces(name, map, spaces, setting);
    }

    private <T> List<T> each(Function<Space, T> part) {
        return spaces.stream().map(part).toList();
    }
}
