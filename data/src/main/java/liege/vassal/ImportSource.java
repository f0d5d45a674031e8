package liege.vassal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import liege.vassal.encoding.ImportTooLarge;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/**
 * What an imported module keeps of its {@code .vmod}: all that was read, but for the art, which it has anyway. A saved
 * game is imported by converting that once more with the save as a set-up, so its pieces get the module's own ids.
 */
final class ImportSource {
    static final String FILE = "import-source.zip";

    /** Each line is a path in the new module, a tab, and the entry that it was made from. */
    private static final String ART = "liege/art.txt";

    private static final String EXTENSIONS = "liege/extension-";

    private ImportSource() {}

    static byte[] of(Conversion conversion, List<Extension> extensions) throws IOException {
        ModuleArchive archive = conversion.archive;
        Map<String, String> art = conversion.images.sources();
        Set<String> others = new HashSet<>(archive.unread());
        others.addAll(art.values());
        Map<String, byte[]> files = new TreeMap<>();
        for (String path : archive.paths()) {
            if (!others.contains(path) && !path.startsWith("images/")) {
                files.put(path, archive.read(path, Limits.FILE_BYTES));
            }
        }
        for (int i = 0; i < extensions.size(); i++) {
            files.put(EXTENSIONS + i, extensions.get(i).xml());
        }
        files.put(
                ART,
                art.entrySet().stream()
                        .map(each -> each.getKey() + "\t" + each.getValue() + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** What the paths start with of the topmost layer of a module that an import has made. */
    static String layer(ModuleFiles module) throws IOException {
        return find(module, "", FILE)
                .map(path -> path.substring(0, path.length() - FILE.length()))
                .orElseThrow(() -> new IOException("its module has no " + FILE
                        + "; name the folder that its .vmod was imported into, or import that again"));
    }

    /** A file of a layer, or else of the nearest one beneath that has it. */
    static Optional<String> find(ModuleFiles module, String layer, String path) {
        for (String prefix = layer; module.has(prefix + ModuleFiles.MANIFEST); prefix += ModuleFiles.BASE) {
            if (module.has(prefix + path)) {
                return Optional.of(prefix + path);
            }
        }
        return Optional.empty();
    }

    static ModuleArchive open(ModuleFiles module, String layer) throws IOException {
        Map<String, byte[]> kept = unzipped(module.read(layer + FILE));
        Map<String, ModuleArchive.Content> files = new TreeMap<>();
        kept.forEach((path, bytes) -> files.put(path, limit -> bytes));
        new String(kept.getOrDefault(ART, new byte[0]), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("\t", 2))
                .filter(both -> both.length == 2)
                .forEach(both ->
                        find(module, layer, both[0]).ifPresent(path -> files.put(both[1], limit -> module.read(path))));
        List<BuildElement> components = new ArrayList<>();
        for (int i = 0; kept.containsKey(EXTENSIONS + i); i++) {
            components.addAll(BuildFile.parse(FILE, kept.getOrDefault(EXTENSIONS + i, new byte[0]))
                    .children("ExtensionElement"));
        }
        return ModuleArchive.of(files).plus(ModuleArchive.of(Map.of()), components);
    }

    private static Map<String, byte[]> unzipped(byte[] zipped) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        int room = Limits.FILE_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(zipped))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = zip.readNBytes(room);
                room -= bytes.length;
                files.put(entry.getName(), bytes);
                if (room == 0 || files.size() > Limits.FILES) {
                    throw new ImportTooLarge("its module's " + FILE + " unpacks to too much");
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("its module's " + FILE + " is damaged", e);
        }
        return files;
    }
}
