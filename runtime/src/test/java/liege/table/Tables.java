package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.engine.Action;
import liege.engine.Display;
import liege.engine.LineDetail;
import liege.engine.View;
import liege.model.Module;
import liege.model.Pose;
import liege.model.Problem;
import liege.yaml.ModuleFiles;

/** Small modules and views for the tests of the painter and the player. */
public final class Tables {
    public static final String CAMPAIGN_MAP = """
            terrain:
              clear: {name: Clear, color: "#f4eedd"}
              forest: {name: Forest, color: "#7fa86b"}
            regions:
              west: {name: The West, color: "#d08a3c", spaces: [alba, brea]}
              east: {name: The East, color: "#5b8fc7", spaces: [coria, deva]}
            connection-kinds:
              road: {color: "#6b5a45", width: 4}
              river: {color: "#2f7fd0", width: 4, dashed: true}
            spaces:
              alba: {name: Alba, at: [100, 100], fortress: true}
              brea: {name: Brea, at: [120, 300], terrain: forest}
              coria: {name: Coria, at: [400, 100]}
              deva: {name: Deva, at: [420, 300], shape: square}
            connections:
              - {between: [alba, coria]}
              - {between: [alba, brea], one-way: true}
              - {between: [brea, deva], kind: river}
              - {between: [coria, deva], via: [[460, 200]]}
            boxes:
              depot: {name: Depot, area: [520, 60, 150, 160]}
            tracks:
              glory: {name: Glory, area: [40, 420, 440, 40], max: 10, per-seat: true}
            """;

    private Tables() {}

    /** A module with a point-to-point map, stacking pieces and a deck. */
    public static ModuleFiles campaign() {
        return files(
                "maps/land.yaml",
                CAMPAIGN_MAP,
                "pieces/army.yaml",
                "owners: [red, blue]\npieces: {foot: {name: Foot, count: 4}, horse: {name: Light Horse, count: 2}}",
                "decks/orders.yaml",
                "name: Orders\ncards: {march: {name: Forced March, count: 5}, rest: {name: Rest, count: 5}}");
    }

    /** A module of two seats and the given files: a path, its text, a path, its text. */
    public static ModuleFiles files(String... pathsAndTexts) {
        Map<String, byte[]> files = new HashMap<>();
        String seats = "{red: {name: Red, color: '#ff0000'}, blue: {name: Blue, color: '#0000ff', turned: true}}";
        files.put("module.yaml", ("format: 1\nid: test\nseats: " + seats).getBytes(StandardCharsets.UTF_8));
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
        }
        return ModuleFiles.of(files);
    }

    public static ModuleFiles stratego() throws IOException {
        return ModuleFiles.open(Path.of(System.getProperty("liege.root"), "samples", "stratego"));
    }

    public static Module read(ModuleFiles files) {
        Reading reading = ModuleReader.read(files);
        assertThat(reading.problems()).noneMatch(Problem::isError);
        return reading.module();
    }

    public static View.Piece piece(String handle, String owner, String kind) {
        return new View.Piece(handle, handle, owner, "army", kind, null, false, Pose.PLAIN);
    }

    public static View.Piece card(String handle, String kind) {
        return new View.Piece(handle, handle, null, "orders", kind, null, false, Pose.PLAIN);
    }

    public static View.Place place(String id, View.Role role, View.Piece... pieces) {
        return new View.Place(id, role, id, id.startsWith("red.") ? "red" : null, false, List.of(pieces), 0, Map.of());
    }

    public static View view(String seat, List<Action> actions, View.Place... places) {
        return new View(
                seat,
                "main",
                Map.of(),
                0,
                List.of("red"),
                "Act",
                actions,
                List.of(places),
                Map.of("glory.red", 3, "glory.blue", 3),
                Map.of("red.score", 7, "round", 2, "weather", "rain"),
                List.of(new View.Line(
                        1, "Red marches from Alba to Coria.", List.of("alba", "coria"), List.of(), LineDetail.NONE)),
                null,
                Display.NONE,
                null);
    }

    /** The bounds of the pixels that pass a test; empty if none does. */
    public static Rectangle where(BufferedImage image, Predicate<Color> test) {
        Rectangle found = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (test.test(new Color(image.getRGB(x, y)))) {
                    found.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return found;
    }

    static BufferedImage paint(int width, int height, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.fillRect(0, 0, width, height);
        g.clipRect(0, 0, width, height);
        drawing.accept(g);
        return image;
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
