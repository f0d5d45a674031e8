package liege.vassal;

import java.util.List;
import java.util.Optional;
import liege.model.Zone;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import org.jspecify.annotations.Nullable;

/** Writes a map's boards and zones for the free table, so that pieces snap and positions are named as in VASSAL. */
record BoardZones(ImportedMap sheet) {
    YamlWriter yaml() {
        YamlWriter boards = new YamlWriter();
        UniqueIds ids = new UniqueIds();
        sheet.boards.forEach(laid -> boards.entry(ids.take(laid.board().name(), "board"), board(laid)));
        return boards;
    }

    private YamlWriter board(PlacedBoard laid) {
        VassalBoard board = laid.board();
        double right = laid.x() + board.width();
        double bottom = laid.y() + board.height();
        YamlWriter entry = new YamlWriter().put("name", board.name());
        if (!board.guessed || sheet.boards.size() > 1) {
            entry.put(
                    "outline",
                    List.of(
                            EncodedValues.pair(laid.x(), laid.y()),
                            EncodedValues.pair(right, laid.y()),
                            EncodedValues.pair(right, bottom),
                            EncodedValues.pair(laid.x(), bottom)));
        }
        entry.put("label", ruling(entry, laid, null));
        YamlWriter zones = new YamlWriter();
        UniqueIds ids = new UniqueIds();
        board.zones.forEach(zone -> zones.entry(ids.take(zone.element().name(), "zone"), zone(laid, zone)));
        return entry.put("zones", zones);
    }

    private YamlWriter zone(PlacedBoard laid, VassalBoard.Zone zone) {
        YamlWriter entry = new YamlWriter().put("name", zone.element().get("name"));
        sheet.space(laid, zone.element())
                .ifPresentOrElse(
                        space -> entry.put("space", space.id()),
                        () -> entry.put(
                                "outline",
                                zone.corners().stream()
                                        .map(laid::toMap)
                                        .map(corner -> EncodedValues.pair(corner.x(), corner.y()))
                                        .toList()));
        String inGrid = ruling(entry, laid, zone);
        // The cells of a zone's own grid have the zone's words in their labels already.
        String label = zone.grid() != null && zone.quotesItsGrid() && !inGrid.isEmpty() ? inGrid : zone.label(inGrid);
        entry.map().put("label", label);
        return entry;
    }

    /** Writes the grid or the points that pieces go by. Gives what stands for their names in a label. */
    private String ruling(YamlWriter entry, PlacedBoard laid, VassalBoard.@Nullable Zone zone) {
        Optional<ImportedGrid> grid = sheet.grid(laid, zone);
        if (grid.isPresent()) {
            VassalGrid ruling = grid.get().ruling;
            entry.put("grid", sheet.key(grid.get())).put("snap", snap(ruling.element), "centres");
            return ruling.numbering().isEmpty() ? "" : ruling.slants() ? Zone.SPACE : Zone.CELL;
        }
        List<ImportedSpace> points = sheet.points(laid, zone);
        entry.put("points", points.stream().map(ImportedSpace::id).toList());
        entry.put("snap", points.isEmpty() || laid.board().drawsToRegions(zone) ? "" : "none");
        return points.isEmpty() ? "" : Zone.SPACE;
    }

    private static String snap(BuildElement grid) {
        if (grid.get("snapTo").equals("false")) {
            return "none";
        } else if (grid.flag("edgesLegal")) {
            return grid.flag("cornersLegal") ? "all" : "edges";
        }
        return grid.flag("cornersLegal") ? "corners" : "centres";
    }
}
