package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Source;
import liege.model.Space;
import liege.model.Terrain;

/** Adds a space with the shape and size of the last one that stands outside the grid, or else of its styles. */
public record AddSpace(GameMap map, String id, String title, Point at) implements Edit {
    /** The map schema's default. */
    public static final double USUAL_SIZE = 48;

    @Override
    public String name() {
        return say("Add {0}", title);
    }

    public Space space() {
        Optional<Space> like = MoveSpaces.movable(map.spaces()).stream().reduce((earlier, later) -> later);
        return new Space(
                id,
                title,
                at,
                like.map(Space::shape).orElse(Shape.CIRCLE),
                like.map(Space::size).orElse(USUAL_SIZE),
                List.of(),
                null,
                map.terrain().stream().map(Terrain::id).findFirst().orElse(null),
                null,
                null,
                null,
                Map.of(),
                Source.of(LayeredFile.ownFile(map.source())));
    }

    public static String word(Shape shape) {
        return switch (shape) {
            case POINTY_HEX -> "hex-pointy";
            case FLAT_HEX -> "hex-flat";
            default -> shape.name().toLowerCase(Locale.ROOT);
        };
    }

    @Override
    public void write(DraftFiles draft) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", title);
        entry.put("at", List.of(at.x(), at.y()));
        LayeredFile file = new LayeredFile(draft, map.source());
        List<String> path = List.of("spaces", id);
        file.own().set(path, entry);
        if (!map.style().setsShapes()) {
            file.put(path, KeyChange.of("shape", word(space().shape()), word(Shape.CIRCLE)));
        }
        if (!map.style().setsSizes()) {
            file.put(path, KeyChange.of("size", space().size(), USUAL_SIZE));
        }
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.spaces(now, Stream.concat(now.spaces().stream(), Stream.of(space()))));
    }
}
