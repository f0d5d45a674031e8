package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Terrain;
import org.jspecify.annotations.Nullable;

/** The forms of a map, its connections and its kinds of terrain. */
final class MapForms {
    private static final int MOST_CELLS = 999;

    private MapForms() {}

    static Form of(Session session, GameMap map) {
        Selection selection = session.selection();
        List<Space> spaces = selection.spacesOn(map);
        if (!spaces.isEmpty()) {
            return new SpaceForm(session, map, spaces).form();
        }
        return selection
                .connectionOn(map)
                .map(connection -> connection(session, map, connection))
                .or(() -> selection.terrainOn(map).map(terrain -> terrain(session, map, terrain)))
                .orElseGet(() -> map(session, map));
    }

    private static Form map(Session session, GameMap map) {
        Form form = new Form(
                session,
                map.name(),
                say(
                        "Spaces: {0} · Connections: {1}",
                        map.spaces().size(), map.connections().size()));
        Form.Writer writer = Form.at(map.source());
        form.field("name", say("Name"), new Input.Line(), map.name(), writer);
        form.field("color", say("Background"), new Input.Colour(), map.color(), writer);
        form.image("image", say("Image"), map.image(), writer);
        Input length = new Input.Measure(true);
        form.custom("width", say("Width"), length, List.of(map.width()), width -> size(writer, width, map.height()));
        form.custom(
                "height", say("Height"), length, List.of(map.height()), height -> size(writer, map.width(), height));
        Grid grid = map.grid();
        if (grid != null) {
            Form.Writer inGrid = Form.at(map.source(), "grid");
            form.add(new Form.Heading(say("Grid")));
            form.field("columns", say("Columns"), new Input.Whole(1, MOST_CELLS), grid.columns(), inGrid);
            form.field("rows", say("Rows"), new Input.Whole(1, MOST_CELLS), grid.rows(), inGrid);
            form.field("size", say("Cell size"), length, grid.size(), inGrid);
            if (grid.shape() == Shape.SQUARE) {
                form.fields("diagonals", say("Diagonals"), new Input.Flag(), List.of(grid.diagonals()), false, inGrid);
            }
        }
        form.add(new Form.Button("new-terrain", say("Add a terrain…"), () -> AddTerrain.ask(session, map)));
        form.add(new Form.Note(say("Select a space or a connection on the map to edit it here.")));
        return form;
    }

    /** With no size, a map is as large as what is on it. */
    private static Edit size(Form.Writer writer, @Nullable Object width, @Nullable Object height) {
        return writer.edit(
                Form.change(say("Size")),
                Setting.of("size", width == null || height == null ? null : List.of(width, height)));
    }

    private static Form connection(Session session, GameMap map, Connection connection) {
        Form form = new Form(
                session,
                Ways.name(map, connection),
                connection.fromGrid() ? say("Connection of the grid") : say("Connection"));
        Form.Writer writer = (name, setting) -> new ChangeConnection(name, map, connection, setting);
        // On a grid with diagonals, an unsaid kind is whichever the grid gives.
        String usual = map.grid() != null && map.grid().diagonals()
                ? null
                : map.connectionKinds().get(0).id();
        Input kinds = new Input.Pick(Option.connectionKinds(map));
        form.fields("kind", say("Kind"), kinds, List.of(connection.kind()), usual, writer);
        form.fields("one-way", say("One way"), new Input.Flag(), List.of(connection.oneWay()), false, writer);
        form.attributes(say("Attributes"), Attribute.Subject.CONNECTIONS, List.of(connection.attributes()), writer);
        if (connection.oneWay() && connection.via().isEmpty()) {
            Setting reversed = Setting.of("between", List.of(connection.to(), connection.from()));
            form.add(new Form.Button(
                    "reverse", say("Reverse"), () -> session.perform(writer.edit(say("Reverse"), reversed))));
        }
        form.deleteButton(say("Delete this connection"));
        return form;
    }

    private static Form terrain(Session session, GameMap map, Terrain terrain) {
        Form form = new Form(session, terrain.name(), say("Terrain {0}", terrain.id()));
        Form.Writer writer = Form.at(map.source(), "terrain", terrain.id());
        form.field("name", say("Name"), new Input.Line(), terrain.name(), writer);
        form.field("color", say("Colour"), new Input.Colour(), terrain.color(), writer);
        form.image("art", say("Image"), terrain.art(), writer);
        form.attributes(say("Attributes"), Attribute.Subject.TERRAIN, List.of(terrain.attributes()), writer);
        form.deleteButton(say("Delete this terrain"));
        form.add(new Form.Note(
                map.terrain().get(0).equals(terrain)
                        ? say("This is the default: a space has it unless it says otherwise.")
                        : say("Press B and drag over the map to paint it.")));
        return form;
    }
}
