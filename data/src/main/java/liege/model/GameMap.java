package liege.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One map, with any grid already expanded into spaces and connections. Its id is its file's name.
 *
 * @param grids those besides the main one
 */
public record GameMap(
        String id,
        String name,
        double width,
        double height,
        String color,
        @Nullable String image,
        @Nullable Grid grid,
        List<Terrain> terrain,
        List<Region> regions,
        List<ConnectionKind> connectionKinds,
        List<Space> spaces,
        List<Connection> connections,
        List<Box> boxes,
        List<Track> tracks,
        MapStyle style,
        Source source,
        List<Grid> grids) {
    /** A map with one grid at most. */
    public GameMap(
            String id,
            String name,
            double width,
            double height,
            String color,
            @Nullable String image,
            @Nullable Grid grid,
            List<Terrain> terrain,
            List<Region> regions,
            List<ConnectionKind> connectionKinds,
            List<Space> spaces,
            List<Connection> connections,
            List<Box> boxes,
            List<Track> tracks,
            MapStyle style,
            Source source) {
        this(
                id,
                name,
                width,
                height,
                color,
                image,
                grid,
                terrain,
                regions,
                connectionKinds,
                spaces,
                connections,
                boxes,
                tracks,
                style,
                source,
                List.of());
    }

    /** The main grid, then the others. */
    public List<Grid> allGrids() {
        return Stream.concat(Stream.ofNullable(grid), grids.stream()).toList();
    }

    /** The grid that a space is a cell of. */
    public Optional<Grid> gridOf(Space space) {
        Cell cell = space.cell();
        if (cell == null || cell.grid().isEmpty()) {
            return Optional.ofNullable(cell == null ? null : grid);
        }
        return grids.stream().filter(each -> each.id().equals(cell.grid())).findFirst();
    }

    /** How many times wider and higher a space is than its shape and size say: its grid's {@link Grid#stretch}. */
    public Point stretch(Space space) {
        return gridOf(space).map(Grid::stretch).orElseGet(() -> new Point(1, 1));
    }

    /** Whether it has a picture under its spaces. */
    public boolean isPictured() {
        return image != null || !style.pictures().isEmpty();
    }
}
