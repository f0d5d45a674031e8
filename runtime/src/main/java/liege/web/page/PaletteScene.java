package liege.web.page;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import liege.engine.View;
import liege.model.Pose;
import liege.seat.PalettePages;

/** The names of the palette's pages, and what one of them holds or a search finds. */
record PaletteScene(List<String> pages, List<Item> items) {
    /** A search finds the rest. */
    private static final int MOST = 500;

    /** A kind to bring into play. {@code left} is as in {@link PalettePages.Entry}. */
    record Item(List<String> fresh, String name, Scene.Face face, int left) {}

    static PaletteScene of(PageDisplay kit, View view, int page, String search) {
        PalettePages palette = new PalettePages(kit, view);
        String wanted = search.strip().toLowerCase(Locale.ROOT);
        return new PaletteScene(
                palette.names(),
                palette
                        .entries(
                                view,
                                wanted.isEmpty() ? page : PalettePages.ALL,
                                name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                        .stream()
                        .limit(MOST)
                        .map(entry -> new Item(
                                Stream.of(entry.look().kind(), entry.look().owner())
                                        .flatMap(Stream::ofNullable)
                                        .toList(),
                                entry.name(),
                                kit.face(entry.look(), Pose.PLAIN),
                                entry.left()))
                        .toList());
    }
}
