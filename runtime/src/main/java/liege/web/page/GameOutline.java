package liege.web.page;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import liege.engine.View;
import liege.host.HostedModule;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Table;
import liege.rulebook.Rulebook;
import liege.seat.DisplayNames;
import org.jspecify.annotations.Nullable;

/**
 * What the page needs to know of a game, and that never changes.
 *
 * @param cards whether a seat may come to hold cards beside the table
 * @param edition the query that every picture's address ends in, so that a browser may keep it for good
 * @param options what the address of a piece's picture has besides, since layouts may depend on the game's options
 * @param mainMap the one to show first
 */
record GameOutline(
        String title,
        @Nullable String seat,
        List<Side> seats,
        List<Sheet> maps,
        @Nullable String mainMap,
        List<Dice> dice,
        boolean rulebook,
        boolean charts,
        boolean cards,
        String edition,
        String options) {
    private static final int KEY_LENGTH = 12;

    record Side(String id, String name, String colour) {}

    /** A map, with all that can be seen of it when it is upright and when it is turned. */
    record Sheet(String id, String name, double width, double height, List<Double> bounds, List<Double> turnedBounds) {}

    record Dice(String id, String name, String key) {}

    static GameOutline of(HostedModule hosted, PageDisplay kit, String language, View view) {
        Module module = hosted.module();
        DisplayNames names = kit.names();
        return new GameOutline(
                names.text(module.title()),
                view.seat(),
                module.seats().stream()
                        .map(seat -> new Side(
                                seat.id(),
                                names.seat(seat.id()),
                                PageJson.colour(kit.pieces().colour(seat.id()))))
                        .toList(),
                module.mapsInPlay().stream()
                        .map(map -> new Sheet(
                                map.id(),
                                names.text(map.name()),
                                map.width(),
                                map.height(),
                                PageJson.box(kit.shapes(map, false).bounds()),
                                PageJson.box(kit.shapes(map, true).bounds())))
                        .toList(),
                module.mainMap(view.scenario()).map(GameMap::id).orElse(null),
                module.table().dice().stream()
                        .map(dice -> new Dice(dice.id(), names.text(dice.name()), dice.key()))
                        .toList(),
                Rulebook.exists(module, hosted.files(), names.translation()),
                !module.ruleData().tables().isEmpty()
                        || !module.table().charts().isEmpty(),
                !module.decks().isEmpty() && module.table().maps().stream().noneMatch(Table.Mat::hand),
                "language=" + FaceAddress.encoded(language) + "&edition=" + edition(hosted),
                "options="
                        + FaceAddress.encoded(
                                PageJson.tree(new TreeMap<>(view.options())).toString()));
    }

    private static String edition(HostedModule hosted) {
        return UUID.nameUUIDFromBytes(hosted.key().getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, KEY_LENGTH);
    }
}
