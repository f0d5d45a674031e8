package liege.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.awt.Color;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of a Tabletop Simulator save. Its unit is about an inch. Seen from the south seat, x runs to the
 * right, z away and y up, and a picture is upright when it is turned by 180 degrees.
 */
final class TtsObjects {
    /** The height of the table's top. */
    static final double SURFACE = 1;

    static final double THICKNESS = 0.1;

    /** Where an object is, turned clockwise by so many degrees. */
    record Lie(double x, double y, double z, double angle, boolean flipped) {
        static Lie at(double x, double z) {
            return new Lie(x, SURFACE + 0.5, z, 0, false);
        }

        Lie posed(double degrees, boolean over) {
            return new Lie(x, y, z, degrees, over);
        }

        Lie moved(double right, double up, double away) {
            return new Lie(x + right, y + up, z + away, angle, flipped);
        }
    }

    /** The shapes of a tile, in the order of their numbers. */
    enum Outline {
        BOX,
        HEX,
        CIRCLE,
        ROUNDED
    }

    private final OutFolder out;
    private final String game;
    private final @Nullable String address;
    private int made;

    /**
     * @param game names the pictures' own folder, so that several games can share one
     * @param address that at which the folder will be on the web, if it will
     */
    TtsObjects(OutFolder out, String game, @Nullable String address) {
        this.out = out;
        this.game = game;
        this.address = address;
    }

    /** Adds a picture to the folder, and gives its path there. {@link #addressed} makes that an address. */
    String image(String name, Figure figure, int across, int down) {
        return out.hashedPicture(OutFolder.ascii(game + "/" + name), figure, Math.max(1, across), Math.max(1, down));
    }

    /**
     * Gives each picture in a save its address, once the pictures are drawn. The game keeps what it has loaded by
     * address, so that must change with the picture.
     */
    JsonNode addressed(JsonNode save) {
        if (save instanceof ObjectNode object) {
            object.properties().stream()
                    .filter(field -> field.getKey().endsWith("URL")
                            && !field.getValue().asText().isEmpty())
                    .forEach(field -> field.setValue(TextNode.valueOf(
                            address(out.finalPath(field.getValue().asText())))));
        }
        save.forEach(this::addressed);
        return save;
    }

    private String address(String path) {
        if (address != null) {
            return address + (address.endsWith("/") ? "" : "/") + path;
        }
        // The game writes a local path as it is, with no escapes.
        return "file:///"
                + out.folder()
                        .resolve(path)
                        .toAbsolutePath()
                        .normalize()
                        .toString()
                        .replaceFirst("^/", "");
    }

    /** The game would take square brackets for markup. */
    static String plain(String text) {
        return text.replace('[', '(').replace(']', ')');
    }

    ObjectNode object(String sort, String name, Lie lie, double scale) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        object.put("GUID", HexFormat.of().toHexDigits(0xa00000 + ++made, 6)).put("Name", sort);
        object.putObject("Transform")
                .put("posX", round(lie.x()))
                .put("posY", round(lie.y()))
                .put("posZ", round(lie.z()))
                .put("rotX", 0.0)
                .put("rotY", (180 + lie.angle()) % 360)
                .put("rotZ", lie.flipped() ? 180.0 : 0.0)
                .put("scaleX", round(scale))
                .put("scaleY", 1.0)
                .put("scaleZ", round(scale));
        object.put("Nickname", plain(name)).put("Description", "");
        tint(object, Color.WHITE);
        for (String on : List.of("Grid", "Snap", "Autoraise", "Sticky", "Tooltip")) {
            object.put(on, true);
        }
        return object.put("Locked", false).put("LuaScript", "").put("LuaScriptState", "");
    }

    static ObjectNode tint(ObjectNode object, Color colour) {
        object.putObject("ColorDiffuse")
                .put("r", round(colour.getRed() / 255.0))
                .put("g", round(colour.getGreen() / 255.0))
                .put("b", round(colour.getBlue() / 255.0));
        return object;
    }

    /** A tile takes its picture's proportions, and at scale 1 its shorter side is 2. */
    ObjectNode tile(String name, Lie lie, double shorterSide, Outline outline, String top, String bottom) {
        ObjectNode tile = object("Custom_Tile", name, lie, shorterSide / 2);
        tile.putObject("CustomImage")
                .put("ImageURL", top)
                .put("ImageSecondaryURL", bottom)
                .put("ImageScalar", 1.0)
                .put("WidthScale", 0.0)
                .putObject("CustomTile")
                .put("Type", outline.ordinal())
                .put("Thickness", THICKNESS)
                .put("Stackable", false)
                .put("Stretch", true);
        return tile;
    }

    static double round(double value) {
        return Math.round(value * 10_000) / 10_000.0;
    }
}
