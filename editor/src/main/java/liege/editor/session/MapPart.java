package liege.editor.session;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.Page;
import liege.editor.widget.EditorIcon;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.MapStyle;
import liege.model.Source;
import liege.table.Colours;
import liege.ui.Swatch;
import org.jspecify.annotations.Nullable;

/** The sorts of thing on a map besides its spaces, connections and terrain. */
public enum MapPart {
    REGION("regions"),
    KIND("connection-kinds"),
    STYLE("styles"),
    BOX("boxes"),
    TRACK("tracks"),
    INSCRIPTION("inscriptions"),
    LEGEND("legend");

    /**
     * One such thing. An inscription's id is its place in the list.
     *
     * @param area set for what is drawn in a rectangle
     */
    public record Item(
            MapPart sort,
            String id,
            String name,
            @Nullable String colour,
            @Nullable Area area,
            @Nullable Source source) {
        public Selection selection() {
            return new Selection.OnMap(sort, id);
        }

        public List<?> path() {
            return sort.path(id);
        }
    }

    private final String section;

    MapPart(String section) {
        this.section = section;
    }

    public String section() {
        return section;
    }

    public String areaKey() {
        return this == INSCRIPTION ? "in" : "area";
    }

    public List<?> path(String id) {
        return this == LEGEND
                ? List.of(section)
                : List.<Object>of(section, this == INSCRIPTION ? Integer.valueOf(id) : id);
    }

    public String title() {
        return switch (this) {
            case REGION -> say("Region");
            case KIND -> say("Kind of connection");
            case STYLE -> say("Style");
            case BOX -> say("Box");
            case TRACK -> say("Track");
            case INSCRIPTION -> say("Inscription");
            case LEGEND -> say("Legend");
        };
    }

    public String adding() {
        return switch (this) {
            case REGION -> say("Add a region");
            case KIND -> say("Add a kind of connection");
            case STYLE -> say("Add a style");
            case BOX -> say("Add a box");
            case TRACK -> say("Add a track");
            case INSCRIPTION -> say("Add an inscription");
            case LEGEND -> say("Add a legend");
        };
    }

    public Stream<Item> on(GameMap map) {
        List<MapStyle.Inscription> words = map.style().inscriptions();
        return switch (this) {
            case REGION ->
                map.regions().stream().map(it -> new Item(this, it.id(), it.name(), it.color(), null, it.source()));
            case KIND ->
                map.connectionKinds().stream()
                        .map(it -> new Item(this, it.id(), it.name(), it.color(), null, it.source()));
            case STYLE ->
                map.style().spaces().stream()
                        .map(it ->
                                new Item(this, it.id(), it.name().isEmpty() ? it.id() : it.name(), null, null, null));
            case BOX ->
                map.boxes().stream().map(it -> new Item(this, it.id(), it.name(), it.color(), it.area(), it.source()));
            case TRACK ->
                map.tracks().stream().map(it -> new Item(this, it.id(), it.name(), null, it.area(), it.source()));
            case INSCRIPTION ->
                IntStream.range(0, words.size())
                        .mapToObj(i -> new Item(
                                this,
                                String.valueOf(i),
                                words.get(i).text().replaceAll("\\s+", " "),
                                null,
                                words.get(i).area(),
                                null));
            case LEGEND ->
                Stream.ofNullable(map.style().legend())
                        .map(it ->
                                new Item(this, "", it.name().isEmpty() ? title() : it.name(), null, it.area(), null));
        };
    }

    public static Stream<Item> all(GameMap map) {
        return Stream.of(values()).flatMap(sort -> sort.on(map));
    }

    /** The groups under a map in the module tree. */
    public static Stream<TreeEntry> entries(GameMap map, Page page) {
        return Stream.of(
                        group(say("Regions"), map, page, REGION),
                        group(say("Kinds of connection"), map, page, KIND),
                        group(say("Styles"), map, page, STYLE),
                        group(say("Boxes and tracks"), map, page, BOX, TRACK),
                        group(say("Inscriptions"), map, page, LEGEND, INSCRIPTION))
                .filter(group -> !group.children().isEmpty());
    }

    private static TreeEntry group(String label, GameMap map, Page page, MapPart... sorts) {
        return new TreeEntry(
                label,
                EditorIcon.FOLDER,
                null,
                Selection.NOTHING,
                Stream.of(sorts)
                        .flatMap(sort -> sort.on(map))
                        .map(item -> new TreeEntry(
                                item.name(),
                                item.colour() != null
                                        ? new Swatch(Colours.parse(item.colour()))
                                        : item.area() == null ? EditorIcon.BRUSH : EditorIcon.PANEL,
                                page,
                                item.selection(),
                                List.of()))
                        .toList());
    }
}
