package liege.web.page;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.host.GamePages;
import liege.host.HostedModule;
import liege.host.WebReply;
import liege.model.GameMap;
import liege.model.Module;
import liege.rulebook.Rulebook;
import liege.seat.DisplayNames;
import liege.seat.RulebookHtml;
import liege.table.MapShapes;
import liege.table.Translation;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The page on which a hosted game is played. What it fetches depends on the module alone, so all games of a module
 * share it; all that depends on the game comes over the socket.
 */
public final class TablePages implements GamePages {
    private static final int MOST_MODULES = 8;
    private static final long MOST_TILE_BYTES = 48L * Limits.MEGABYTE;
    /** The modules that are not being painted share a sixth of the heap, at four bytes a pixel. */
    private static final long IDLE_PIXELS = Runtime.getRuntime().maxMemory() / 24 / MOST_MODULES;

    private final Map<String, ModulePictures> modules = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<List<Object>, WebReply> tiles = new LinkedHashMap<>(16, 0.75f, true);
    private long tileBytes;

    @Override
    public Feed feed(HostedModule module, @Nullable String seat, String language) {
        return new PageFeed(module, seat, language);
    }

    @Override
    public @Nullable WebReply get(HostedModule hosted, @Nullable String seat, String path, Map<String, String> query)
            throws IOException {
        Module module = hosted.module();
        Locale locale = Locale.forLanguageTag(query.getOrDefault("language", "en"));
        Translation words = Translation.of(module, locale.getLanguage());
        try {
            return switch (path) {
                case "" -> WebReply.resource("table/index.html");
                case "tile" -> tile(hosted, words, query);
                case "face" ->
                    pictures(hosted)
                            .face(
                                    FaceAddress.parse(query),
                                    PageJson.options(query.getOrDefault("options", "{}")),
                                    words,
                                    number(query, "pixels"));
                case "token" -> pictures(hosted).token(text(query, "seat"), words);
                case "art" -> art(hosted, Optional.of(text(query, "path")).filter(art -> isShown(module, art)));
                case "illustration" ->
                    art(
                            hosted,
                            words.rulebook(module, hosted.files())
                                    .flatMap(book ->
                                            Translation.illustration(hosted.files(), book, text(query, "path"))));
                case "outlines" ->
                    json(MapOutlines.of(
                            new MapShapes(map(module, query), query.containsKey("turned")),
                            new DisplayNames(module, locale)));
                case "charts" -> json(ModuleCharts.of(module, new DisplayNames(module, locale)));
                case "pdf" -> pdf(hosted, text(query, "chart"));
                case "rulebook" -> rulebook(hosted, words);
                default -> null;
            };
        } catch (IllegalArgumentException noSuchThing) {
            return null;
        }
    }

    private static boolean isShown(Module module, String art) {
        return module.table().charts().stream().anyMatch(chart -> art.equals(chart.art()))
                || module.table().dice().stream()
                        .flatMap(dice -> dice.faces().stream())
                        .anyMatch(face -> art.equals(face.art()));
    }

    private @Nullable WebReply art(HostedModule hosted, Optional<String> path) throws IOException {
        return path.isEmpty() ? null : pictures(hosted).art(path.get());
    }

    /** It can only be saved, so nothing in it runs at the server's address. */
    private static @Nullable WebReply pdf(HostedModule hosted, String chart) throws IOException {
        Optional<String> path = hosted.module().table().charts().stream()
                .filter(each -> each.id().equals(chart))
                .flatMap(each -> Stream.ofNullable(each.pdf()))
                .filter(hosted.files()::has)
                .findFirst();
        return path.isEmpty()
                ? null
                : new WebReply(
                        200,
                        "application/octet-stream",
                        hosted.files().read(path.get()),
                        Map.of("Content-Disposition", "attachment"));
    }

    private static @Nullable WebReply rulebook(HostedModule hosted, Translation words) {
        try {
            return Rulebook.exists(hosted.module(), hosted.files(), words)
                    ? json(RulebookHtml.read(hosted.module(), hosted.files(), words))
                    : null;
        } catch (IOException unreadable) {
            return json(Map.of("problem", String.valueOf(unreadable.getMessage())));
        }
    }

    private WebReply tile(HostedModule hosted, Translation words, Map<String, String> query) throws IOException {
        GameMap map = map(hosted.module(), query);
        boolean turned = query.containsKey("turned");
        int zoom = number(query, "z");
        int column = number(query, "x");
        int row = number(query, "y");
        List<Object> key = List.of(hosted.key(), map.id(), turned, words.language(), zoom, column, row);
        WebReply tile = kept(key);
        if (tile == null) {
            tile = pictures(hosted).tile(map, turned, words, zoom, column, row);
            keep(key, tile);
        }
        return tile;
    }

    private synchronized @Nullable WebReply kept(List<Object> key) {
        return tiles.get(key);
    }

    private synchronized void keep(List<Object> key, WebReply tile) {
        tileBytes += tiles.putIfAbsent(key, tile) == null ? tile.body().length : 0;
        for (Iterator<WebReply> oldest = tiles.values().iterator(); tileBytes > MOST_TILE_BYTES; oldest.remove()) {
            tileBytes -= oldest.next().body().length;
        }
    }

    private synchronized ModulePictures pictures(HostedModule hosted) {
        ModulePictures pictures = modules.computeIfAbsent(hosted.key(), key -> new ModulePictures(hosted));
        if (modules.size() > MOST_MODULES) {
            modules.remove(modules.keySet().iterator().next());
        }
        // The two latest keep their art, so that two large maps in play are not decoded by turns.
        modules.values().stream().limit(Math.max(0, modules.size() - 2)).forEach(idle -> idle.keepWithin(IDLE_PIXELS));
        return pictures;
    }

    private static GameMap map(Module module, Map<String, String> query) {
        return module.maps().stream()
                .filter(map -> map.id().equals(query.get("map")))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no such map"));
    }

    private static String text(Map<String, String> query, String name) {
        return query.getOrDefault(name, "");
    }

    private static int number(Map<String, String> query, String name) {
        return Integer.parseInt(text(query, name));
    }

    private static WebReply json(Object value) {
        return WebReply.lasting(
                "application/json", PageJson.tree(value).toString().getBytes(StandardCharsets.UTF_8));
    }
}
