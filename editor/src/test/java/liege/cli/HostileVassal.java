package liege.cli;

import static liege.cli.HostileFile.MEGABYTE;
import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.bytes;
import static liege.cli.HostileFile.times;
import static liege.cli.HostileFile.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** VASSAL modules that ask too much. The suite has small forms of them in {@code BadModulesTest}. */
final class HostileVassal {
    private static final String SETUP = "<VASSAL.PredefinedSetup name='a' file='a.vsav'/>";

    private HostileVassal() {}

    static List<HostileFile> all() {
        return List.of(
                bulky("vassal cut short", "cut short", folder -> {
                    List<Object> call = importing(folder, "", Map.of());
                    Path file = folder.resolve("a.vmod");
                    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
                    return call;
                }),
                bulky("vassal path", "leads out", folder -> importing(folder, "", Map.of("../a.txt", bytes("a")))),
                bulky(
                        "vassal entities",
                        "XML entities",
                        folder -> importing(
                                folder,
                                "",
                                Map.of(
                                        "buildFile.xml",
                                        bytes("<!DOCTYPE a [<!ENTITY e0 'ha'>"
                                                + times(
                                                        30,
                                                        n -> "<!ENTITY e" + (n + 1) + " '" + ("&e" + n + ";").repeat(9)
                                                                + "'>")
                                                + "]><a>&e30;</a>")))),
                bulky(
                        "vassal large entry",
                        "too much",
                        folder -> importing(folder, "", Map.of("images/a.png", new byte[300 * MEGABYTE]))),
                bulky(
                        "vassal long text",
                        "too long",
                        folder -> importing(folder, times(150_000, " ".repeat(400) + "#") + "王", Map.of())),
                bulky(
                        "vassal nesting",
                        "nested too deeply",
                        folder -> importing(folder, "<a>".repeat(1_000_000), Map.of())),
                bulky(
                        "vassal components",
                        "too many",
                        folder -> importing(folder, times(2_000_000, "<a b='#'/>"), Map.of())),
                bulky(
                        "vassal prototype tower",
                        "too many traits",
                        folder -> importing(folder, times(39, n -> prototype(n, 2)) + slot(), Map.of())),
                bulky(
                        "vassal prototype spread",
                        "too many traits",
                        folder -> importing(
                                folder, prototype(0, 50) + prototype(1, 50) + times(20_000, slot()), Map.of())),
                bulky(
                        "vassal prototype cycle",
                        "contains itself",
                        folder -> importing(folder, prototype(0, 3).replace("p1", "p0") + slot(), Map.of())),
                bulky(
                        "vassal set-up",
                        "set-ups unpack",
                        folder -> importing(folder, SETUP, save(folder, new byte[300 * MEGABYTE]))),
                bulky(
                        "vassal nested set-up",
                        "too long and deep",
                        folder -> importing(
                                folder, SETUP, save(folder, bytes(times(5000, n -> "\\".repeat(n) + "\u001bx"))))));
    }

    private static String prototype(int number, int uses) {
        return "<VASSAL.PrototypeDefinition name='p" + number + "'>+/null/"
                + times(uses, n -> "prototype;p" + (number + 1) + "\\".repeat(n) + "\t")
                + "piece/</VASSAL.PrototypeDefinition>";
    }

    private static String slot() {
        return "<VASSAL.PieceSlot entryName='s#'>+/null/prototype;p0\tpiece/</VASSAL.PieceSlot>";
    }

    private static Map<String, byte[]> save(Path folder, byte[] text) throws IOException {
        return Map.of("a.vsav", Files.readAllBytes(zip(folder.resolve("a.vsav"), Map.of("savedGame", text))));
    }

    private static List<Object> importing(Path folder, String components, Map<String, byte[]> files)
            throws IOException {
        Map<String, byte[]> entries = new HashMap<>(files);
        entries.putIfAbsent(
                "buildFile.xml", bytes("<VASSAL.build.GameModule>" + components + "</VASSAL.build.GameModule>"));
        return List.of("import", "vassal", zip(folder.resolve("a.vmod"), entries), "--out", folder.resolve("out"));
    }
}
