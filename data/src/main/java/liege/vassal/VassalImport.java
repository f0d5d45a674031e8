package liege.vassal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.model.Problem;
import liege.yaml.ModuleFiles;

/** Converts a VASSAL module into a new folder. */
public final class VassalImport {
    /** Hears how far an import has come, on the import's own thread. */
    @FunctionalInterface
    public interface Progress {
        /** From 0 to 1. To cancel the import, throw a {@code CancellationException}. */
        void reached(double share);
    }

    private VassalImport() {}

    /** The folder must be new or empty. It appears whole or not at all. */
    public static ImportReport convert(Path file, Path folder, Progress progress) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(
                    file + (Files.exists(file) ? " is not a file; name the .vmod" : ": there is no such file"));
        }
        NewFolder.checkFree(folder);
        try (ModuleArchive archive = blaming(file, () -> ModuleArchive.open(file))) {
            Conversion conversion =
                    blaming(file, () -> new Conversion(archive, String.valueOf(file.getFileName()), progress));
            Map<String, byte[]> files = new TreeMap<>();
            conversion.texts.forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
            try (NewFolder draft = new NewFolder(folder)) {
                Set<String> art = conversion.images.paths();
                int done = 0;
                for (String path :
                        Stream.concat(files.keySet().stream(), art.stream()).toList()) {
                    progress.reached(0.6 + 0.3 * done++ / (files.size() + art.size()));
                    byte[] text = files.get(path);
                    draft.write(path, text != null ? text : blaming(file, () -> conversion.images.bytes(path)));
                }
                List<Problem> problems =
                        ModuleReader.read(ModuleFiles.open(draft.path())).problems();
                Map<String, ImportReport.Share> shares = conversion.ledger.close();
                ImportReport report = new ImportReport(
                        conversion.title, conversion.counts, conversion.ledger.skipped(), shares, problems);
                draft.write(ImportReport.FILE, report.markdown().getBytes(StandardCharsets.UTF_8));
                progress.reached(1);
                draft.keep();
                return report;
            }
        }
    }

    private interface Step<T> {
        T take() throws IOException;
    }

    private static <T> T blaming(Path file, Step<T> step) throws IOException {
        try {
            return step.take();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException | ImportTooLarge e) {
            throw new IOException(file + " cannot be imported: " + e.getMessage(), e);
        }
    }
}
