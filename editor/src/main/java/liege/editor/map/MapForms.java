package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddPart;
import liege.editor.map.edit.AddTerrain;
import liege.editor.map.edit.ChangeConnections;
import liege.editor.map.edit.MakeFirst;
import liege.editor.map.edit.WrittenConnections;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.Direction;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.model.Terrain;
import org.jspecify.annotations.Nullable;

/** The forms of a map, its connections and its kinds of terrain. */
public final class MapForms {

    private MapForms() {}

    public static Form of(EditorSession session, GameMap map) {
        Selection selection = session.selection();
        List<Space> spaces = selection.spacesOn(map);
        if (!spaces.isEmpty()) {
            return new SpaceForm(session, map, spaces).form();
        }
        return Optional.of(selection.connectionsOn(map))
                .filter(ways -> !ways.isEmpty())
                .map(ways -> connections(session, map, ways))
                .or(() -> selection.partOn(map).map(item -> new PartForm(session, map, item).form()))
                .or(() -> selection.terrainOn(map).map(terrain -> terrain(session, map, terrain)))
                .orElseGet(() -> map(session, map));
    }

    private static Form map(EditorSession session, GameMap map) {
        Form form = new Form(
                session,
                map.name(),
                say(
                        "Spaces: {0} · Connections: {1}",
                        map.spaces().size(), map.connections().size()));
        Form.Writer writer = Form.at(map.source());
        form.field("name", say("Name"), new FieldInput.Line(), map.name(), writer);
        form.field("color", say("Background"), new FieldInput.Colour(), map.color(), writer);
        form.image("image", say("Image"), map.image(), writer);
        FieldInput length = new FieldInput.Measure(true);
        form.custom("width", say("Width"), length, List.of(map.width()), width -> size(writer, width, map.height()));
        form.custom(
                "height", say("Height"), length, List.of(map.height()), height -> size(writer, map.width(), height));
        form.fields("lettering", say("Lettering"), length, List.of(map.style().lettering()), 13.0, writer);
        GridForm.add(form, session, map);
        form.add(new Form.Button("new-terrain", say("Add a terrain…"), () -> AddTerrain.ask(session, map)));
        for (MapPart sort : List.of(MapPart.REGION, MapPart.KIND, MapPart.STYLE)) {
            form.add(new Form.Button(
                    "new-" + sort.section(), sort.adding() + "…", () -> AddPart.ask(session, map, sort)));
        }
        form.add(new Form.Button(
                "delete-map",
                say("Delete this map") + "…",
                () -> session.deletions().map(map)));
        form.add(new Form.Note(say("Select a space or a connection on the map to edit it here.")));
        return form;
    }

    /** With no size, a map is as large as what is on it. */
    private static Edit size(Form.Writer writer, @Nullable Object width, @Nullable Object height) {
        return writer.edit(
                Form.change(say("Size")),
                KeyChange.of("size", width == null || height == null ? null : List.of(width, height)));
    }

    private static Form connections(EditorSession session, GameMap map, List<Connection> ways) {
        Connection first = ways.get(0);
        Form form = ways.size() > 1
                ? new Form(session, say("{0} connections", ways.size()), say("A change applies to all of them"))
                : new Form(
                        session,
                        WrittenConnections.name(map, first),
                        first.fromGrid() ? say("Connection of the grid") : say("Connection"));
        Form.Writer writer = (name, setting) -> new ChangeConnections(name, map, ways, setting);
        FieldInput kinds = new FieldInput.Pick(PickerOption.connectionKinds(map));
        form.fields(
                "kind",
                say("Kind"),
                kinds,
                ways.stream().map(Connection::kind).toList(),
                ChangeConnections.usualKind(map),
                writer);
        form.fields(
                "one-way",
                say("One way"),
                new FieldInput.Flag(),
                ways.stream().map(Connection::oneWay).toList(),
                false,
                writer);
        List<String> compass = List.of(
                say("North"),
                say("Northeast"),
                say("East"),
                say("Southeast"),
                say("South"),
                say("Southwest"),
                say("West"),
                say("Northwest"));
        FieldInput directions = FieldInput.Pick.orNone(Stream.of(Direction.values())
                .map(way -> new PickerOption(way.id(), compass.get(way.ordinal())))
                .toList());
        form.fields(
                "direction",
                say("Direction"),
                directions,
                ways.stream()
                        .map(way ->
                                way.direction() == null ? "" : way.direction().id())
                        .toList(),
                null,
                writer);
        if (ways.size() == 1) {
            form.field("via", say("Bends"), new FieldInput.Spots(1), PointLists.written(first.via()), writer);
        }
        form.attributes(
                say("Attributes"),
                Attribute.Subject.CONNECTIONS,
                ways.stream().map(Connection::attributes).toList(),
                writer);
        if (ways.stream().anyMatch(way -> !way.via().isEmpty())) {
            form.add(new Form.Button(
                    "straighten",
                    say("Straighten"),
                    () -> session.perform(writer.edit(say("Straighten"), KeyChange.of("via", null)))));
        }
        if (ways.size() == 1 && first.oneWay()) {
            form.add(new Form.Button("reverse", say("Reverse"), () -> session.perform(reversal(first, writer))));
        }
        form.deleteButton(ways.size() == 1 ? say("Delete this connection") : say("Delete these connections"));
        return form;
    }

    private static Edit reversal(Connection way, Form.Writer writer) {
        List<Point> bends = new ArrayList<>(way.via());
        Collections.reverse(bends);
        String name = say("Reverse");
        return new CompoundEdit(
                name,
                List.of(
                        writer.edit(name, KeyChange.of("via", PointLists.written(bends))),
                        writer.edit(
                                name,
                                KeyChange.of(
                                        "direction",
                                        way.direction() == null
                                                ? null
                                                : way.direction().opposite().id())),
                        writer.edit(name, KeyChange.of("between", List.of(way.to(), way.from())))));
    }

    private static Form terrain(EditorSession session, GameMap map, Terrain terrain) {
        Form form = new Form(session, terrain.name(), say("Terrain {0}", terrain.id()));
        Form.Writer writer = Form.at(map.source(), "terrain", terrain.id());
        form.field("name", say("Name"), new FieldInput.Line(), terrain.name(), writer);
        form.field("color", say("Colour"), new FieldInput.Colour(), terrain.color(), writer);
        form.image("art", say("Image"), terrain.art(), writer);
        form.attributes(say("Attributes"), Attribute.Subject.TERRAIN, List.of(terrain.attributes()), writer);
        if (!map.terrain().get(0).equals(terrain)) {
            String title = say("Make it the default");
            form.add(new Form.Button(
                    "make-first", title, () -> session.perform(new MakeFirst(title, map, "terrain", terrain.id()))));
        }
        form.deleteButton(say("Delete this terrain"));
        form.add(new Form.Note(
                map.terrain().get(0).equals(terrain)
                        ? say("This is the default: a space has it unless it says otherwise.")
                        : say("Press B and drag over the map to paint it.")));
        return form;
    }
}
