package liege.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A file that asks too much, and what Liege says to it.
 *
 * @param bulky whether it takes so long to write or read that only the benchmark tries it
 */
record HostileFile(String name, String answer, boolean bulky, Maker maker) {
    static final int MEGABYTE = 1 << 20;
    static final String MANIFEST = "format: 1\nid: test\nversion: 1.0.0\ntitle: Test\nseats: [red, blue]\n";

    /** Writes the files into an empty folder, and gives the arguments of the command that opens them. */
    interface Maker {
        List<Object> make(Path folder) throws Exception;
    }

    static List<HostileFile> all() {
        return Stream.of(
                        HostileModules.all(),
                        HostileRules.all(),
                        HostileArchives.all(),
                        HostileArt.all(),
                        HostileWorkbooks.all(),
                        HostileVassal.all())
                .flatMap(List::stream)
                .toList();
    }

    static HostileFile quick(String name, String answer, Maker maker) {
        return new HostileFile(name, answer, false, maker);
    }

    static HostileFile bulky(String name, String answer, Maker maker) {
        return new HostileFile(name, answer, true, maker);
    }

    /** Writes a module with these files added or replaced: a path, then its text. */
    static Path module(Path folder, String... files) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>(Map.of("module.yaml", MANIFEST));
        for (int at = 0; at < files.length; at += 2) {
            texts.put(files[at], files[at + 1]);
        }
        for (Map.Entry<String, String> each : texts.entrySet()) {
            Files.createDirectories(folder.resolve(each.getKey()).getParent());
            Files.writeString(folder.resolve(each.getKey()), each.getValue());
        }
        return folder;
    }

    static List<Object> check(Path folder, String... files) throws IOException {
        return List.of("check", module(folder, files));
    }

    /** Adds so many files to a module; {@code #} in the path and the text stands for each one's number. */
    static Path many(Path folder, int count, String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        for (int n = 0; n < count; n++) {
            Files.writeString(folder.resolve(path.replace("#", "" + n)), text.replace("#", "" + n));
        }
        return folder;
    }

    static String times(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    static String times(int count, String part) {
        return times(count, n -> part.replace("#", "" + n));
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static Path zip(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(each.getKey()));
                zip.write(each.getValue());
            }
        }
        return file;
    }

    @Override
    public String toString() {
        return name;
    }
}
