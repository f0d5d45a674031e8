package liege.cli;

import static liege.cli.HostileFile.MANIFEST;
import static liege.cli.HostileFile.MEGABYTE;
import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.bytes;
import static liege.cli.HostileFile.module;
import static liege.cli.HostileFile.quick;
import static liege.cli.HostileFile.times;
import static liege.cli.HostileFile.zip;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;

/** Packed modules and saves that are small on disk and vast inside. */
final class HostileArchives {
    private HostileArchives() {}

    static List<HostileFile> all() {
        return List.of(
                bulky("zip expansion", "limit of 1000 MB", in -> packed(in, 11, "art/#.png", 100 * MEGABYTE)),
                quick("zip with a large text", "limit of 4 MB", in -> packed(in, 1, "maps/m#.yaml", 5 * MEGABYTE)),
                bulky("zip of many files", "20000 files", in -> packed(in, 1_500_000, "art/#.png", 0)),
                quick("zip that leads outside", "leads out of the module", in -> packed(in, 1, "../#.yaml", 1)),
                bulky(
                        "save expansion",
                        "128 MB",
                        in -> save(in, all -> all.put("module/a.png", new byte[300 * MEGABYTE]))),
                bulky(
                        "save of many files",
                        "files",
                        in -> save(in, all -> fill(all, 500_000, "module/#.png", new byte[0]))),
                bulky(
                        "save with much text",
                        "MB of YAML",
                        in -> save(in, all -> fill(all, 31, "module/maps/m#.yaml", bytes("\n".repeat(4 * MEGABYTE))))),
                bulky(
                        "save with a large pack",
                        "over the limit",
                        in -> save(in, all -> all.put("packs/engine.rules", bytes("X = 1\n".repeat(20 * MEGABYTE))))),
                bulky(
                        "save with a large header",
                        "limit",
                        in -> save(in, all -> all.put("game.json", bytes("[" + "{},".repeat(40 * MEGABYTE) + "1]")))),
                quick(
                        "save with a deep header",
                        "damaged",
                        in -> save(in, all -> all.put("game.json", bytes("[".repeat(100_000))))),
                bulky(
                        "save with a long record",
                        "limit",
                        in -> save(in, all -> all.put("decisions.txt", bytes("red x\n".repeat(20 * MEGABYTE))))),
                bulky(
                        "save with one long decision",
                        "limit",
                        in -> save(in, all -> all.put("decisions.txt", bytes("red " + "x ".repeat(60 * MEGABYTE))))),
                bulky(
                        "save with a large snapshot",
                        "cannot be restored",
                        in -> save(
                                in, all -> all.put("snapshot.json", bytes("[" + "{},".repeat(40 * MEGABYTE) + "1]")))),
                bulky(
                        "save with a snapshot of texts",
                        "cannot be restored",
                        in -> save(
                                in,
                                all -> all.put(
                                        "snapshot.json", bytes("{" + times(7_000_000, "\"#\":\"a\",") + "\"\":1}")))));
    }

    private static void fill(Map<String, byte[]> entries, int count, String path, byte[] content) {
        for (int n = 0; n < count; n++) {
            entries.put(path.replace("#", "" + n), content);
        }
    }

    private static List<Object> packed(Path folder, int count, String path, int size) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>(Map.of("module.yaml", bytes(MANIFEST)));
        fill(entries, count, path, new byte[size]);
        return List.of("check", zip(folder.resolve("m.liege"), entries));
    }

    private static List<Object> save(Path folder, Consumer<Map<String, byte[]>> change) throws IOException, Refusal {
        Path file = folder.resolve("x.game");
        Loaded.from(module(folder.resolve("m")))
                .rules()
                .orElseThrow()
                .start(null, Map.of(), Seed.of(1))
                .save(file);
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        change.accept(entries);
        return List.of("render", zip(file, entries), "--out", folder.resolve("out.png"));
    }
}
