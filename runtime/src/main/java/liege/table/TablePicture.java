package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Module;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A picture of the whole table as one seat sees it. It needs no display. */
public final class TablePicture {
    private static final Color DESK = new Color(0xeceae4);
    private static final double MARGIN = 20;
    private static final double TRAYS_BESIDE = 320;
    private static final double TRAYS_ALONE = 900;
    private static final double LONGEST_SIDE = 4000;
    private static final double LARGEST_SCALE = 1.5;

    private TablePicture() {}

    /**
     * Draws a map, with the places off the map beside it, in the language that a game speaks at first.
     *
     * @param module as it is under the view's scenario
     * @param mapId null for the scenario's main map, if there is one
     * @throws IllegalArgumentException if the module has no such map
     */
    public static BufferedImage of(Module module, ModuleFiles files, View view, @Nullable String mapId) {
        return of(module, new Art(files), view, mapId);
    }

    /** The same, with art that can be asked afterwards what it could not show. */
    public static BufferedImage of(Module module, Art art, View view, @Nullable String mapId) {
        Translation words = Translation.of(module, "");
        PiecePainter pieces = new PiecePainter(module, art, view.options(), words);
        boolean turned = module.seats().stream()
                .anyMatch(seat -> seat.turned() && seat.id().equals(view.seat()));
        MapPainter map = (mapId == null ? module.mainMap(view.scenario()) : Optional.of(named(module, mapId)))
                .map(chosen -> new MapPainter(words.map(chosen), art, turned))
                .orElse(null);
        Rectangle2D board =
                map == null ? new Rectangle2D.Double() : map.shapes().bounds();
        List<View.Place> off = view.places().stream()
                .filter(place -> Trays.holds(place) && !pieces.isPileOnMap(place.id()))
                .toList();
        // Beside a large map the trays grow too, or they would shrink to nothing with the whole picture.
        double zoom = Math.max(1, board.getHeight() / 1200);
        double trayWidth = map == null ? TRAYS_ALONE : off.isEmpty() ? 0 : TRAYS_BESIDE;
        Map<String, Boolean> folds = new HashMap<>();
        if (map != null) {
            Trays.bulky(off, pieces).forEach(place -> folds.put(place, false));
        }
        Trays trays = new Trays(off, pieces, trayWidth, map == null ? 168 : 126, folds);
        // But if they then run below the map, they shrink again, and hold more in each row.
        while (zoom > 1 && trays.height() * zoom > board.getHeight()) {
            double smaller = Math.max(1, zoom * 0.85);
            trayWidth *= zoom / smaller;
            zoom = smaller;
            trays = new Trays(off, pieces, trayWidth, 126, folds);
        }
        double trayLeft = map == null ? MARGIN : board.getWidth() + 2 * MARGIN;
        double width = trayWidth == 0 ? trayLeft : trayLeft + trayWidth * zoom + MARGIN;
        double height = Math.max(board.getHeight(), trays.height() * zoom) + 2 * MARGIN;
        double scale = Math.min(LARGEST_SCALE, LONGEST_SIDE / Math.max(width, height));

        BufferedImage image = new BufferedImage(
                (int) Math.ceil(width * scale), (int) Math.ceil(height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(DESK);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        if (map != null) {
            Graphics2D onMap = (Graphics2D) g.create();
            onMap.translate(MARGIN - board.getX(), MARGIN - board.getY());
            map.paint(onMap);
            Arrangement arrangement = new Arrangement(map.shapes(), pieces, view);
            arrangement.paintGround(onMap);
            arrangement.paintPieces(onMap, spot -> true);
            arrangement.paintMarks(onMap);
            onMap.dispose();
        }
        g.translate(trayLeft, MARGIN);
        g.scale(zoom, zoom);
        trays.paint(g, DESK);
        g.dispose();
        return image;
    }

    private static GameMap named(Module module, String mapId) {
        List<String> known = module.maps().stream().map(GameMap::id).toList();
        if (!known.contains(mapId)) {
            throw new IllegalArgumentException("no map \"" + mapId + "\"" + Spelling.suggest(mapId, known));
        }
        return module.maps().get(known.indexOf(mapId));
    }
}
