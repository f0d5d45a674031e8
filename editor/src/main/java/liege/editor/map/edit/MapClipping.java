package liege.editor.map.edit;

import java.nio.charset.StandardCharsets;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Box;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Region;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Terrain;
import liege.model.Track;
import liege.yaml.ModuleFiles;
import liege.yaml.YamlEditor;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a map on the clipboard. Its text is a map file, then a line of dashes and a manifest, so that it reads as
 * a module of its own and can be pasted into any other.
 */
public record MapClipping(Module module, GameMap map) {
    private static final String DASHES = "\n---\n";
    private static final Point NOWHERE = new Point(0, 0);
    private static final Set<Attribute.Subject> SUBJECTS = Set.of(
            Attribute.Subject.SPACES,
            Attribute.Subject.FORTRESSES,
            Attribute.Subject.CONNECTIONS,
            Attribute.Subject.TERRAIN,
            Attribute.Subject.REGIONS);

    /** The selected spaces with the connections between them and all that they use, or the selected box or track. */
    public static String text(Module module, GameMap map, Selection selection) {
        List<Attribute> declared = module.attributes().stream()
                .filter(it -> SUBJECTS.contains(it.subject()))
                .toList();
        String usualTerrain =
                map.terrain().stream().map(Terrain::id).findFirst().orElse(null);
        MapEntries entries = new MapEntries(
                module,
                declared,
                declared.stream().map(MapEntries::key).collect(Collectors.toSet()),
                usualTerrain,
                map.connectionKinds().get(0).id(),
                new HashSet<>());
        Set<String> ids = selection.spaceIds();
        List<Space> spaces = selection.spacesOn(map);
        List<Connection> ways = map.connections().stream()
                .filter(way -> ids.contains(way.from()) && ids.contains(way.to()))
                .toList();
        YamlEditor yaml = new YamlEditor("");
        section(
                yaml,
                "terrain",
                used(map.terrain(), Terrain::id, spaces.stream().map(Space::terrain), true),
                Terrain::id,
                entries::terrain);
        section(
                yaml,
                "regions",
                used(map.regions(), Region::id, spaces.stream().map(Space::region), false),
                Region::id,
                entries::region);
        section(
                yaml,
                "connection-kinds",
                used(map.connectionKinds(), ConnectionKind::id, ways.stream().map(Connection::kind), true),
                ConnectionKind::id,
                entries::kind);
        section(yaml, "spaces", spaces.stream(), Space::id, space -> entries.space(space, NOWHERE, false));
        yaml.addAll(
                WrittenConnections.WRITTEN,
                ways.stream()
                        .map(way -> entries.connection(way, id -> id, NOWHERE))
                        .toList());
        section(
                yaml,
                "boxes",
                map.boxes().stream().filter(box -> selection.equals(new Selection.OnMap(MapPart.BOX, box.id()))),
                Box::id,
                box -> entries.box(box, NOWHERE));
        section(
                yaml,
                "tracks",
                map.tracks().stream().filter(track -> selection.equals(new Selection.OnMap(MapPart.TRACK, track.id()))),
                Track::id,
                track -> entries.track(track, NOWHERE));
        YamlEditor manifest = new YamlEditor("format: 1\nid: clipping\n");
        manifest.set(List.of("seats"), module.seats().stream().map(Seat::id).toList());
        declared.forEach(it -> manifest.set(
                List.of("attributes", it.subject().name().toLowerCase(Locale.ROOT), it.id()),
                MapEntries.declaration(it)));
        return yaml.text().stripTrailing() + DASHES + manifest.text();
    }

    /** Empty if the text has no spaces, boxes or tracks. Lines copied from a map file will do too. */
    public static Optional<MapClipping> read(String text) {
        String[] parts = text.replace("\r\n", "\n").split(DASHES, 2);
        Module module = ModuleReader.read(ModuleFiles.of(Map.of(
                        "maps/clipping.yaml",
                        parts[0].getBytes(StandardCharsets.UTF_8),
                        ModuleFiles.MANIFEST,
                        (parts.length > 1 ? parts[1] : "format: 1\nid: clipping\n").getBytes(StandardCharsets.UTF_8))))
                .module();
        return module.maps().stream()
                .map(map -> new MapClipping(module, map))
                .filter(clipping -> clipping.places().findAny().isPresent())
                .findFirst();
    }

    public Point middle() {
        DoubleSummaryStatistics across = places().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics down = places().mapToDouble(Point::y).summaryStatistics();
        return new Point((across.getMin() + across.getMax()) / 2, (down.getMin() + down.getMax()) / 2);
    }

    private Stream<Point> places() {
        return Stream.concat(
                map.spaces().stream().map(Space::at),
                Stream.concat(
                                map.boxes().stream().map(Box::area),
                                map.tracks().stream().map(Track::area))
                        .map(area -> new Point(area.x() + area.width() / 2, area.y() + area.height() / 2)));
    }

    /** Those that are named, and if any is, perhaps the first, which is the default. */
    static <T> Stream<T> used(List<T> all, Function<T, String> id, Stream<@Nullable String> named, boolean withFirst) {
        Set<String> ids = named.filter(Objects::nonNull).collect(Collectors.toSet());
        return all.stream()
                .filter(it -> ids.contains(id.apply(it)) || (withFirst && !ids.isEmpty() && it.equals(all.get(0))));
    }

    private static <T> void section(
            YamlEditor yaml, String key, Stream<T> things, Function<T, String> id, Function<T, Object> entry) {
        Map<String, Object> entries = new LinkedHashMap<>();
        things.forEach(thing -> entries.put(id.apply(thing), entry.apply(thing)));
        if (!entries.isEmpty()) {
            yaml.set(List.of(key), entries);
        }
    }
}
