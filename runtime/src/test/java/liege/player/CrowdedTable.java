package liege.player;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Makes up a monster wargame without rules: a scanned map under a grid of hexagons, and counters with art. */
public record CrowdedTable(int width, int height, int pieces) {
    private static final int HEX = 110;
    private static final int KINDS = 250;
    private static final int COUNTER = 72;

    public void write(Path folder) throws IOException {
        for (String inside : "art maps pieces layouts scenarios table".split(" ")) {
            Files.createDirectories(folder.resolve(inside));
        }
        Files.writeString(folder.resolve("module.yaml"), """
                format: 1
                id: crowd
                version: 1.0.0
                title: Crowd
                seats:
                  red: {name: Red, color: "#b5483c"}
                  blue: {name: Blue, color: "#2f639f"}
                """);
        int columns = (int) (width / (HEX * 0.866)) - 1;
        int rows = height / HEX - 1;
        Files.writeString(folder.resolve("maps/front.yaml"), """
                name: Front
                size: [%d, %d]
                image: art/front.jpg
                hide: [cells, coordinates]
                grid: {shape: hex-flat, columns: %d, rows: %d, size: %d, at: [10, 10]}
                """.formatted(width, height, columns, rows, HEX));
        Files.writeString(folder.resolve("layouts/counter.yaml"), """
                size: [%1$d, %1$d]
                elements:
                  - {picture: [0, 0, %1$d, %1$d]}
                """.formatted(COUNTER));
        Files.writeString(folder.resolve("table/table.yaml"), """
                traits:
                  unit: {rosters: [army], marks-moves: true, trail: true, states: {hits: {name: Hits, max: 3}}}
                """);
        Random random = new Random(1);
        StringBuilder roster = new StringBuilder("name: Army\nowners: [red, blue]\nlayout: counter\npieces:\n");
        for (int kind = 0; kind < KINDS; kind++) {
            roster.append("  u%1$d: {name: Unit %1$d, count: %2$d, art: art/u%1$d.png}\n"
                    .formatted(kind, pieces / KINDS + 1));
            ImageIO.write(
                    counter(kind),
                    "png",
                    folder.resolve("art/u" + kind + ".png").toFile());
        }
        Files.writeString(folder.resolve("pieces/army.yaml"), roster);
        Files.writeString(folder.resolve("scenarios/main.yaml"), setup(columns, rows, random));
        ImageIO.write(scan(random), "jpg", folder.resolve("art/front.jpg").toFile());
    }

    /** Stacks of one to three, in hexagons picked at random. Some counters are turned, labelled or hit. */
    private String setup(int columns, int rows, Random random) {
        StringBuilder setup = new StringBuilder("name: Main\nsetup:\n");
        var cells = random.ints(0, columns * rows).distinct().iterator();
        int placed = 0;
        while (placed < pieces) {
            int cell = cells.nextInt();
            setup.append("  \"%03d%03d\":\n".formatted(cell % columns + 1, cell / columns + 1));
            for (int left = Math.min(pieces - placed, 1 + random.nextInt(3)); left > 0; left--, placed++) {
                setup.append("    - {piece: u%d, owner: %s%s}\n"
                        .formatted(placed % KINDS, cell % columns < columns / 2 ? "red" : "blue", pose(random)));
            }
        }
        return setup.toString();
    }

    private static String pose(Random random) {
        return switch (random.nextInt(20)) {
            case 0 -> ", angle: 60";
            case 1 -> ", label: Reserve";
            case 2 -> ", states: {hits: 1}";
            default -> "";
        };
    }

    private static BufferedImage counter(int kind) {
        BufferedImage image = new BufferedImage(COUNTER, COUNTER, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.getHSBColor(kind * 0.381f, 0.5f, 0.7f));
        g.fillRoundRect(0, 0, COUNTER, COUNTER, 10, 10);
        g.setColor(Color.WHITE);
        g.drawRect(18, 10, 36, 24);
        g.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 20));
        g.drawString(String.valueOf(kind), 16, 60);
        g.dispose();
        return image;
    }

    private BufferedImage scan(Random random) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D g = image.createGraphics();
        g.setColor(new Color(0xe9e2c4));
        g.fillRect(0, 0, width, height);
        g.setFont(new Font(Font.SERIF, Font.PLAIN, 13));
        IntStream.range(0, width * height / 20_000).forEach(town -> {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            g.setColor(Color.getHSBColor(0.1f + random.nextFloat() / 2, 0.25f, 0.85f));
            g.fillOval(x, y, 40 + random.nextInt(160), 40 + random.nextInt(160));
            g.setColor(Color.BLACK);
            g.drawString("Town " + town, x, y);
        });
        g.dispose();
        return image;
    }
}
