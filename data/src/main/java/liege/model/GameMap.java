package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One map, with any grid already expanded into spaces and connections. Its id is its file's name. */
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
        Source source) {}
