package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.session.MapPart;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Module;
import liege.model.Point;
import liege.model.Shape;
import liege.yaml.Limits;
import liege.yaml.Uneditable;

/** Writes a fitted grid, with a numbering. A picture whose cells are out of proportion is stretched to suit, if nothing else is on it. */
public record FitGrid(GameMap map, GridFit fit, Grid.Numbering numbering) implements Edit {
    @Override
    public String name() {
        return say("Fit a grid");
    }

    public static String origin(Grid.Numbering numbering) {
        return (numbering.fromBottom() ? "bottom" : "top") + (numbering.fromRight() ? "-right" : "-left");
    }

    /** Ids are the whole module's, so a second map's cells need a prefix. */
    public static String prefix(Module module, GameMap map) {
        return map.grid() != null
                ? map.grid().numbering().prefix()
                : module.maps().stream().anyMatch(other -> !other.allGrids().isEmpty()) ? map.id() + "-" : "";
    }

    @Override
    public void write(DraftFiles draft) {
        if (fit.columns() * fit.rows() > Limits.SPACES) {
            throw new Uneditable(say("That grid has more than {0} cells.", Limits.SPACES));
        }
        LayeredFile file = new LayeredFile(draft, map.source());
        boolean bare = map.image() != null
                && MoveSpaces.movable(map.spaces()).isEmpty()
                && MapPart.all(map).allMatch(item -> item.area() == null);
        double squeeze = bare ? fit.stretch() : 1;
        if (squeeze != 1) {
            file.own().set(List.of("size"), List.of(map.width(), rounded(map.height() / squeeze, 10)));
        }
        Point corner = fit.corner(squeeze);
        boolean square = fit.shape() == Shape.SQUARE;
        boolean lettered = numbering.lettered();
        // Ids made by a pattern are in use, and stay.
        String pattern = map.grid() == null ? "" : map.grid().naming();
        Stream.of(
                        KeyChange.of("spacing", null),
                        KeyChange.of("shape", AddSpace.word(fit.shape()), "square"),
                        KeyChange.of("columns", fit.columns()),
                        KeyChange.of("rows", fit.rows()),
                        KeyChange.of("size", rounded(fit.size(), 100)),
                        KeyChange.of("at", List.of(rounded(corner.x(), 10), rounded(corner.y(), 10))),
                        KeyChange.of(
                                "naming",
                                !pattern.isEmpty() ? pattern : lettered ? "a1" : "0101",
                                square ? "a1" : "0101"),
                        KeyChange.of("origin", origin(numbering), lettered ? "bottom-left" : "top-left"),
                        KeyChange.of("row-first", numbering.rowFirst(), false),
                        KeyChange.of("first-column", numbering.first().column(), 1),
                        KeyChange.of("first-row", numbering.first().row(), 1),
                        KeyChange.of("stagger", square ? "even" : fit.stagger(origin(numbering)), "even"),
                        KeyChange.of(
                                "diagonals",
                                square && map.grid() != null && map.grid().diagonals(),
                                false),
                        KeyChange.of("prefix", numbering.prefix(), ""))
                .forEach(setting -> file.put(List.of("grid"), setting));
    }

    private static double rounded(double number, double parts) {
        return Math.round(number * parts) / parts;
    }
}
