package liege.vassal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import liege.check.ModuleReader;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Problem;
import liege.model.Space;
import liege.model.Trait;
import liege.yaml.ModuleFiles;

/** Writes small VASSAL modules, and imports them. */
final class Vmod {
    /** A module that has been imported and has passed the check. */
    record Imported(Path folder, Module module, ImportReport report) {
        Space space(String name) {
            return module.spaces().stream()
                    .filter(space -> space.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no space is called " + name));
        }

        Kind kind(String id) {
            return module.kinds().stream()
                    .filter(kind -> kind.id().equals(id))
                    .findFirst()
                    .orElseThrow();
        }

        Trait trait(String kind) {
            return module.table().byKind().getOrDefault(kind, Trait.NONE);
        }

        Placement placement(String scenario, String kind) {
            return module.scenario(scenario).orElseThrow().setup().stream()
                    .filter(each -> each.kind().equals(kind))
                    .findFirst()
                    .orElseThrow();
        }

        /** Where on its map a piece starts. */
        Point position(String scenario, String kind) {
            Placement placed = placement(scenario, kind);
            Point at = placed.pose().at();
            return at != null
                    ? at
                    : module.spaces().stream()
                            .filter(space -> space.id().equals(placed.place()))
                            .findFirst()
                            .orElseThrow()
                            .at();
        }

        ImportReport.Skipped skipped(String what) {
            return report.skipped().stream()
                    .filter(each -> each.what().equals(what))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no " + what + " in " + report.text()));
        }

        String text(String path) throws IOException {
            return Files.readString(folder.resolve(path));
        }
    }

    final Map<String, byte[]> entries = new LinkedHashMap<>();

    Vmod(String... components) {
        with("buildFile.xml", build(components));
    }

    static String build(String... components) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"
                + tag("GameModule", "name='Trial' version='1.0' VassalVersion='3.7.9'", components);
    }

    Vmod with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Vmod with(String path, byte[] bytes) {
        entries.put(path, bytes);
        return this;
    }

    Vmod image(String name, int width, int height) {
        return with("images/" + name, picture("png", width, height, Color.ORANGE));
    }

    byte[] zipped(Charset names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    byte[] zipped() {
        return zipped(StandardCharsets.UTF_8);
    }

    Imported into(Path scratch) throws IOException {
        return convert(zipped(), scratch);
    }

    static Imported convert(byte[] zipped, Path scratch) throws IOException {
        Path home = Files.createTempDirectory(scratch, "import");
        Path folder = home.resolve("out");
        ImportReport report =
                VassalImport.convert(Files.write(home.resolve("trial.vmod"), zipped), folder, share -> {});
        assertThat(report.problems()).noneMatch(Problem::isError);
        return new Imported(folder, ModuleReader.read(ModuleFiles.open(folder)).module(), report);
    }

    static byte[] picture(String format, int width, int height, Color colour) {
        BufferedImage image = new BufferedImage(
                width, height, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, colour.getRGB());
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static String tag(String name, String attributes, String... children) {
        return "<VASSAL.build." + name + " " + attributes + ">" + String.join("", children) + "</VASSAL.build." + name
                + ">";
    }

    /** A map called Main with one plain board, Field, of 600 by 400. */
    static String field(String grid, String... onTheMap) {
        return tag(
                "Map",
                "mapName='Main'",
                tag("BoardPicker", "", tag("Board", "name='Field' width='600' height='400'", grid)),
                String.join("", onTheMap));
    }

    static String stack(String attributes, String name) {
        return tag("SetupStack", "name='" + name + "' " + attributes, slot(name));
    }

    static String palette(String... slots) {
        return tag("PieceWindow", "name='Pieces'", tag("ListWidget", "entryName='Units'", slots));
    }

    /** A slot whose piece has the slot's name for its image and its id. */
    static String slot(String name, String... traits) {
        return tag(
                "PieceSlot",
                "entryName='" + name + "' gpid='" + name + "'",
                xml(piece("null", name, "null;0;0", traits)));
    }

    static String prototypes(Map<String, List<String>> traits) {
        return tag(
                "PrototypesContainer",
                "",
                traits.entrySet().stream()
                        .map(each -> tag(
                                "PrototypeDefinition",
                                "name='" + each.getKey() + "'",
                                xml(piece(
                                        "null", "", "null;0;0", each.getValue().toArray(String[]::new)))))
                        .toArray(String[]::new));
    }

    /** An add-piece command. The traits come outermost first, each its type, or its type, {@code =>} and its state. */
    static String piece(String id, String name, String place, String... traits) {
        String type = "piece;;;" + (name.isEmpty() ? "" : name + ".png") + ";" + name;
        String state = place + ";" + name;
        for (int i = traits.length - 1; i >= 0; i--) {
            String[] halves = traits[i].split("=>", 2);
            type = join('\t', halves[0], type);
            state = join('\t', halves.length > 1 ? halves[1] : "", state);
        }
        return join('/', "+", id, type, state);
    }

    static String join(char delimiter, String... values) {
        return Stream.of(values)
                .map(value -> value.startsWith("\\") || (value.startsWith("'") && value.endsWith("'"))
                        ? "'" + value + "'"
                        : value)
                .map(value -> value.replace(String.valueOf(delimiter), "\\" + delimiter))
                .collect(Collectors.joining(String.valueOf(delimiter)));
    }

    static String xml(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    static String commands(String... commands) {
        return join('\u001b', "begin_save", join('\u001b', commands), "end_save");
    }

    /** The text of a saved game as VASSAL up to 3.7 hides it. */
    static byte[] hidden(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (bytes[i] ^ 0xa7);
        }
        return ("!VCSKa7" + HexFormat.of().formatHex(bytes)).getBytes(StandardCharsets.US_ASCII);
    }

    static byte[] save(byte[] savedGame) {
        Vmod zip = new Vmod();
        zip.entries.clear();
        return zip.with("savedata", "<data/>").with("savedGame", savedGame).zipped();
    }

    static String setup(String name) {
        return tag("PredefinedSetup", "name='" + name + "' useFile='true' isMenu='false' file='" + name + ".vsav'");
    }
}
