package liege.vassal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.YamlWriter;

/** Writes what lies under a map's spaces: its colour and pictures, and what those make it needless to draw. */
final class MapBackdrop {
    private MapBackdrop() {}

    static void write(ImportedMap sheet, List<VassalGrid> grids, YamlWriter yaml) {
        List<PlacedBoard> pictured =
                sheet.boards.stream().filter(laid -> laid.board().image != null).toList();
        sheet.boards.stream()
                .filter(laid -> laid.board().image == null)
                .flatMap(laid -> EncodedValues.colour(laid.board().element.get("color")).stream())
                .findFirst()
                .or(() -> EncodedValues.colour(sheet.map.get("backgroundcolor")).filter(colour -> !pictured.isEmpty()))
                .ifPresent(colour -> yaml.put("color", colour));
        List<Map<String, Object>> pictures = new ArrayList<>();
        for (PlacedBoard laid : pictured) {
            ModuleImage image = Objects.requireNonNull(laid.board().image);
            if (!laid.turned() && sheet.size().equals(new Point(image.width(), image.height()))) {
                yaml.put("image", image.path());
            } else {
                pictures.add(new YamlWriter()
                        .put("art", image.path())
                        .put("in", List.of(laid.x(), laid.y(), image.width(), image.height()))
                        .put("turned", laid.turned(), false)
                        .map());
            }
        }
        List<String> hidden =
                pictured.size() == sheet.boards.size() && !pictured.isEmpty() ? hidden(sheet, grids) : List.of();
        yaml.put("hide", hidden);
        yaml.put("pictures", pictures);
        if (sheet.boards.stream()
                        .anyMatch(laid ->
                                !laid.board().element.all("Zone", "Region").isEmpty())
                && !hidden.contains("spaces")) {
            // Zones overlap each other, and lie over what the board shows.
            yaml.put(
                    "styles",
                    Map.of(
                            "see-through",
                            new YamlWriter()
                                    .put("fill", pictured.isEmpty() ? "#ffffff40" : "#ffffff00")
                                    .put("border", "#55504480")
                                    .map()));
        }
        if (sheet.boards.stream().anyMatch(laid -> laid.board().guessed)) {
            yaml.put(
                    "inscriptions",
                    sheet.boards.stream()
                            .filter(laid -> laid.board().guessed)
                            .map(laid -> caption(sheet, laid))
                            .toList());
        }
    }

    /** Names a board that has no picture, along its lower edge, which is left free. */
    private static Map<String, Object> caption(ImportedMap sheet, PlacedBoard laid) {
        VassalBoard board = laid.board();
        String file = EncodedValues.name(board.element.get("image"));
        return new YamlWriter()
                .put("text", file.isEmpty() ? sheet.name : sheet.name + " (" + file + " is missing)")
                .put("in", List.of(laid.x() + 20, laid.y() + board.height() - 55, Math.max(1, board.width() - 40), 50))
                .put("size", Math.min(40, Math.round(board.width() / 32) + 1))
                .put("color", "#8a8270")
                .map();
    }

    private static List<String> hidden(ImportedMap sheet, List<VassalGrid> grids) {
        List<String> hidden = new ArrayList<>();
        List<BuildElement> regionGrids = sheet.boards.stream()
                .flatMap(laid -> laid.board().element.all("RegionGrid").stream())
                .toList();
        boolean any = !regionGrids.isEmpty()
                || sheet.boards.stream().anyMatch(laid -> !laid.board().zones.isEmpty());
        boolean slanting = grids.stream()
                .filter(VassalGrid::slants)
                .flatMap(grid -> grid.numbering().stream())
                .anyMatch(each -> !each.flag("visible"));
        if (any && regionGrids.stream().noneMatch(grid -> grid.flag("visible"))) {
            hidden.addAll(List.of("spaces", "names"));
        } else if (slanting) {
            hidden.add("names");
        }
        if (!grids.isEmpty() && grids.stream().noneMatch(grid -> grid.element.flag("visible"))) {
            hidden.add("cells");
        }
        if (!grids.isEmpty()
                && grids.stream().flatMap(grid -> grid.numbering().stream()).noneMatch(each -> each.flag("visible"))) {
            hidden.add("coordinates");
        }
        return hidden;
    }
}
