package liege.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A made-up module of any size: towns on a jittered lattice with three connections each, and a card for every five. */
public final class LargeModule {
    private static final String MANIFEST = """
            format: 1
            id: large
            title: Large
            seats: [north, south]
            packs: {turns: {limit: 30}}
            attributes:
              spaces: {vp: boolean}
              fortresses: {siege: 0..3}
              cards: {ops: 1..5, text: text}
            """;

    private static final String HEAD = """
            terrain:
              clear: {name: Clear}
              forest: {name: Forest, color: "#7fa86b"}
              hills: {name: Hills, color: "#b08d63"}
            regions:
              west: {name: West, color: "#c0504d"}
              east: {name: East, color: "#3b82c4"}
            connection-kinds:
              road: {name: Road}
              river: {name: River, color: "#3b82c4", width: 4}
              pass: {name: Pass, dashed: true}
            """;

    private LargeModule() {}

    public static Path write(Path folder, int spaces) throws IOException {
        Files.createDirectories(folder.resolve("maps"));
        Files.createDirectories(folder.resolve("decks"));
        Files.writeString(folder.resolve("module.yaml"), MANIFEST);
        Files.writeString(folder.resolve(ModuleCopies.LAND), map(spaces));
        StringBuilder deck = new StringBuilder("cards:\n");
        for (int i = 0; i < spaces / 5; i++) {
            deck.append("  card" + i + ": {name: Card " + i + ", ops: " + (1 + i % 5)
                    + ", text: Two corps march to Town " + i + ".}\n");
        }
        Files.writeString(folder.resolve("decks/events.yaml"), deck);
        return folder;
    }

    private static String map(int spaces) {
        Random random = new Random(1);
        int side = (int) Math.ceil(Math.sqrt(spaces));
        StringBuilder map = new StringBuilder(HEAD).append("spaces:\n");
        for (int i = 0; i < spaces; i++) {
            map.append("  t" + i + ": {name: Town " + i + ", at: [" + (80 + i % side * 130 + random.nextInt(30)) + ", "
                    + (80 + i / side * 130 + random.nextInt(30)) + "], region: "
                    + (i % side < side / 2 ? "west" : "east")
                    + (i % 3 == 1 ? ", terrain: forest" : "") + (i % 7 == 0 ? ", vp: true" : "")
                    + (i % 23 == 0 ? ", fortress: {siege: 1}" : "") + "}\n");
        }
        map.append("connections:\n");
        int left = 3 * spaces;
        // The last step makes up for what the lattice lacks at its edges.
        for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            for (int i = 0; i < spaces && left > 0; i++) {
                int column = i % side + step[0];
                int other = i + step[0] + step[1] * side;
                if (column >= 0 && column < side && other < spaces) {
                    map.append("  - {between: [t" + i + ", t" + other + "]"
                            + (left % 9 == 0 ? ", kind: river" : left % 13 == 0 ? ", kind: pass" : "") + "}\n");
                    left--;
                }
            }
        }
        return map.toString();
    }
}
