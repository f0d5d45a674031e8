package liege.vassal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.model.Problem;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** Converts a VASSAL module into a new folder. */
public final class VassalImport {
    /** Hears how far an import has come, on the import's own thread. */
    @FunctionalInterface
    public interface Progress {
        /** From 0 to 1. To cancel the import, throw a {@code CancellationException}. */
        void reached(double share);
    }

    /** Further extensions share the last add-on, which leaves room for a modder's own on top. */
    private static final int MOST_ADD_ONS = Limits.ADD_ONS - 2;

    private VassalImport() {}

    /** The folder must be new or empty. It appears whole or not at all. */
    public static ImportReport convert(Path file, Path folder, Progress progress) throws IOException {
        return convert(file, List.of(), folder, progress);
    }

    /**
     * Likewise with extensions. Each becomes an add-on to those before it, whose folder {@code base} holds them and the
     * module, so the folder itself is the game with all of them.
     */
    public static ImportReport convert(Path file, List<Path> extensions, Path folder, Progress progress)
            throws IOException {
        for (Path each : Stream.concat(Stream.of(file), extensions.stream()).toList()) {
            if (!Files.isRegularFile(each)) {
                throw new IOException(
                        each + (Files.exists(each) ? " is not a file; name the .vmod" : ": there is no such file"));
            }
        }
        NewFolder.checkFree(folder);
        List<ModuleArchive> open = new ArrayList<>();
        try {
            open.add(blaming(file, () -> ModuleArchive.open(file)));
            List<Extension> read = new ArrayList<>();
            for (Path each : extensions) {
                ModuleArchive archive = blaming(each, () -> ModuleArchive.open(each));
                open.add(archive);
                read.add(blaming(each, () -> Extension.read(archive, String.valueOf(each.getFileName()))));
            }
            return convert(file, open.get(0), extensions, read, folder, progress);
        } finally {
            for (ModuleArchive archive : open) {
                archive.close();
            }
        }
    }

    private static ImportReport convert(
            Path file,
            ModuleArchive archive,
            List<Path> paths,
            List<Extension> extensions,
            Path folder,
            Progress progress)
            throws IOException {
        int layers = 1 + Math.min(extensions.size(), MOST_ADD_ONS);
        String name = String.valueOf(file.getFileName());
        Conversion top = blaming(file, () -> new Conversion(archive, name, share -> progress.reached(share / layers)));
        for (int i = 0; i < extensions.size(); i++) {
            Extension extension = extensions.get(i);
            String title = top.title;
            blaming(paths.get(i), () -> extension.fitting(title));
        }
        try (NewFolder draft = new NewFolder(folder)) {
            ImportedLayers written = new ImportedLayers(draft, layers);
            for (int layer = 0; layer < layers; layer++) {
                double done = layer;
                Progress part = share -> progress.reached((done + share) / layers);
                List<Extension> own =
                        extensions.subList(Math.max(0, layer - 1), layer == layers - 1 ? extensions.size() : layer);
                ModuleArchive all = top.archive;
                for (Extension extension : own) {
                    all = all.plus(extension.archive(), extension.root().children("ExtensionElement"));
                }
                ModuleArchive extended = all;
                Path blamed = layer == 0 ? file : paths.get(layer - 1);
                Conversion conversion = layer == 0 ? top : blaming(blamed, () -> new Conversion(extended, name, part));
                blaming(blamed, () -> written.add(conversion, own, part));
                top = conversion;
            }
            List<Problem> problems =
                    ModuleReader.read(ModuleFiles.open(draft.path())).problems();
            Map<String, ImportReport.Share> shares = top.ledger.close();
            ImportReport report = new ImportReport(top.title, top.counts, top.ledger.skipped(), shares, problems);
            draft.write(ImportReport.FILE, report.markdown().getBytes(StandardCharsets.UTF_8));
            progress.reached(1);
            draft.keep();
            return report;
        }
    }

    /** The extensions that VASSAL would load with a module: those in the folder beside it that has its name and {@code _ext}. */
    public static List<Path> extensionsOf(Path module) throws IOException {
        Path folder = module.resolveSibling(EncodedValues.stem(String.valueOf(module.getFileName())) + "_ext");
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(each -> each.toString().matches("(?is).*\\.(vmdx|mdx|vext)"))
                    .sorted()
                    .toList();
        }
    }

    interface Step<T> {
        T take() throws IOException;
    }

    static <T> T blaming(Path file, Step<T> step) throws IOException {
        try {
            return step.take();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException | ImportTooLarge e) {
            throw new IOException(file + " cannot be imported: " + e.getMessage(), e);
        }
    }
}
