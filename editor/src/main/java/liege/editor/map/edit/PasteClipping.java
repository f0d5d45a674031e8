package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.document.PointLists;
import liege.editor.document.RevisedRecords;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Box;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.Fortress;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Region;
import liege.model.Source;
import liege.model.Space;
import liege.model.Terrain;
import liege.model.Track;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;

/** Adds a clipping to a map, under ids that are free, with the terrain, regions, kinds and attributes that it lacks. */
public final class PasteClipping implements Edit {
    private final GameMap map;
    private final GameMap clip;
    private final Point shift;
    private final Map<String, String> places = new LinkedHashMap<>();
    private final Map<String, String> tracks = new LinkedHashMap<>();
    private final List<Attribute> lacking;
    private final Map<String, Map<String, Object>> sections = new LinkedHashMap<>();
    private final List<Map<String, Object>> connections;
    private final Set<String> unfit = new TreeSet<>();

    /** Works out all that is to be written, which for a large clipping belongs on another thread. */
    public PasteClipping(Module module, GameMap map, MapClipping clipping, Point shift) {
        this.map = map;
        this.clip = clipping.map();
        this.shift = shift;
        rename(
                Stream.concat(
                        clip.spaces().stream().map(Space::id),
                        clip.boxes().stream().map(Box::id)),
                NewIds.places(module),
                places);
        rename(clip.tracks().stream().map(Track::id), module.tracks().stream().map(Track::id), tracks);
        Set<String> had = module.attributes().stream().map(MapEntries::key).collect(Collectors.toSet());
        lacking = clipping.module().attributes().stream()
                .filter(it -> !had.contains(MapEntries.key(it)) && isUsed(it))
                .toList();
        MapEntries entries = new MapEntries(
                module,
                Stream.concat(module.attributes().stream(), lacking.stream()).toList(),
                clipping.module().attributes().stream().map(MapEntries::key).collect(Collectors.toSet()),
                Stream.concat(map.terrain().stream(), clip.terrain().stream())
                        .map(Terrain::id)
                        .findFirst()
                        .orElse(null),
                map.connectionKinds().get(0).id(),
                unfit);
        gather(
                "terrain",
                missing(
                        MapClipping.used(
                                clip.terrain(),
                                Terrain::id,
                                clip.spaces().stream().map(Space::terrain),
                                map.terrain().isEmpty()),
                        map.terrain(),
                        Terrain::id),
                Terrain::id,
                entries::terrain);
        gather("regions", missing(clip.regions().stream(), map.regions(), Region::id), Region::id, entries::region);
        gather(
                "connection-kinds",
                missing(
                        MapClipping.used(
                                clip.connectionKinds(),
                                ConnectionKind::id,
                                clip.connections().stream().map(Connection::kind),
                                false),
                        map.connectionKinds(),
                        ConnectionKind::id),
                ConnectionKind::id,
                entries::kind);
        boolean styled = map.style().setsShapes() || map.style().setsSizes();
        gather(
                "spaces",
                clip.spaces().stream(),
                space -> place(space.id()),
                space -> entries.space(space, shift, styled));
        gather("boxes", clip.boxes().stream(), box -> place(box.id()), box -> entries.box(box, shift));
        gather(
                "tracks",
                clip.tracks().stream(),
                track -> tracks.getOrDefault(track.id(), ""),
                track -> entries.track(track, shift));
        connections = clip.connections().stream()
                .map(way -> entries.connection(way, this::place, shift))
                .toList();
    }

    @Override
    public String name() {
        return say("Paste");
    }

    @Override
    public int size() {
        return places.size() + connections.size();
    }

    public Selection pasted() {
        return !clip.spaces().isEmpty()
                ? Selection.spaces(
                        clip.spaces().stream().map(space -> place(space.id())).toList())
                : places.isEmpty()
                        ? new Selection.OnMap(
                                MapPart.TRACK, tracks.values().iterator().next())
                        : new Selection.OnMap(
                                MapPart.BOX, places.values().iterator().next());
    }

    /** What the designer did not ask for, or did not get. */
    public String notice() {
        List<String> added = Stream.concat(
                        Stream.of("terrain", "regions", "connection-kinds")
                                .flatMap(section -> sections.getOrDefault(section, Map.of()).keySet().stream()),
                        lacking.stream().map(Attribute::id))
                .toList();
        return ((added.isEmpty() ? "" : say("Also added: {0}.", String.join(", ", added))) + " "
                        + (unfit.isEmpty()
                                ? ""
                                : say("Left out, as the values do not fit here: {0}.", String.join(", ", unfit))))
                .strip();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile manifest = new LayeredFile(draft, Source.of(ModuleFiles.MANIFEST));
        lacking.forEach(it -> manifest.own()
                .set(
                        List.of("attributes", it.subject().name().toLowerCase(Locale.ROOT), it.id()),
                        MapEntries.declaration(it)));
        LayeredFile file = new LayeredFile(draft, map.source());
        sections.forEach((section, entries) -> {
            if (section.equals(MapPart.KIND.section())) {
                AddPart.keepUsualKind(file, map);
            }
            file.each(section, List.copyOf(entries.keySet()), (part, id) -> {
                if (part.own().has(List.of(section, id))) {
                    throw new Uneditable(say("{0} is there already.", id));
                }
                part.own().set(List.of(section, id), Objects.requireNonNull(entries.get(id.toString())));
            });
        });
        file.own().addAll(WrittenConnections.WRITTEN, connections);
    }

    @Override
    public Module preview(Module module) {
        Source source = Source.of(LayeredFile.ownFile(map.source()));
        return RevisedRecords.map(
                module,
                map.id(),
                now -> RevisedRecords.connections(
                        RevisedRecords.spaces(
                                now,
                                Stream.concat(
                                        now.spaces().stream(),
                                        clip.spaces().stream()
                                                .map(old -> new Space(
                                                        place(old.id()),
                                                        old.name(),
                                                        PointLists.plus(old.at(), shift),
                                                        old.shape(),
                                                        old.size(),
                                                        old.outline(),
                                                        old.label(),
                                                        old.terrain(),
                                                        old.region(),
                                                        old.fortress(),
                                                        null,
                                                        old.attributes(),
                                                        source)))),
                        Stream.concat(
                                now.connections().stream(),
                                clip.connections().stream()
                                        .map(old -> new Connection(
                                                place(old.from()),
                                                place(old.to()),
                                                old.kind(),
                                                old.direction(),
                                                old.oneWay(),
                                                old.via().stream()
                                                        .map(bend -> PointLists.plus(bend, shift))
                                                        .toList(),
                                                false,
                                                old.attributes(),
                                                source)))));
    }

    private String place(String id) {
        return places.getOrDefault(id, id);
    }

    private boolean isUsed(Attribute attribute) {
        Stream<Map<String, Object>> things = switch (attribute.subject()) {
            case SPACES -> clip.spaces().stream().map(Space::attributes);
            case FORTRESSES ->
                clip.spaces().stream()
                        .map(Space::fortress)
                        .filter(Objects::nonNull)
                        .map(Fortress::attributes);
            case CONNECTIONS -> clip.connections().stream().map(Connection::attributes);
            case TERRAIN -> clip.terrain().stream().map(Terrain::attributes);
            case REGIONS -> clip.regions().stream().map(Region::attributes);
            default -> Stream.empty();
        };
        return things.anyMatch(values -> !Objects.equals(values.get(attribute.id()), attribute.fallback()));
    }

    private static void rename(Stream<String> ids, Stream<String> taken, Map<String, String> into) {
        Set<String> used = taken.collect(Collectors.toCollection(HashSet::new));
        ids.forEach(id -> {
            String free = id;
            for (int n = 2; !used.add(free); n++) {
                free = id + "-" + n;
            }
            into.put(id, free);
        });
    }

    private static <T> Stream<T> missing(Stream<T> wanted, List<T> had, Function<T, String> id) {
        return wanted.filter(it -> had.stream().map(id).noneMatch(id.apply(it)::equals));
    }

    private <T> void gather(String section, Stream<T> things, Function<T, String> id, Function<T, Object> entry) {
        things.forEach(thing -> sections.computeIfAbsent(section, key -> new LinkedHashMap<>())
                .put(id.apply(thing), entry.apply(thing)));
    }
}
