package liege.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.load.UserFolders;

/** Finds the sample modules that came with this copy of Liege. */
final class SampleFolder {
    private static final String FOLDER = "samples";

    /** The jar lies beside the samples in an archive, and two folders further down in a build. */
    private static final int LEVELS = 3;

    private SampleFolder() {}

    static Path folder() {
        String root = System.getProperty("liege.root");
        Path shipped = root != null ? Path.of(root, FOLDER) : besideTheJar().orElse(Path.of(FOLDER));
        boolean installed = System.getProperty("jpackage.app-path") != null || !Files.isWritable(shipped);
        return installed ? ownCopy(shipped, UserFolders.usual().data().resolve(FOLDER)) : shipped;
    }

    private static Optional<Path> besideTheJar() {
        try {
            Path jar = Path.of(SampleFolder.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Stream.iterate(jar.getParent(), Objects::nonNull, Path::getParent)
                    .limit(LEVELS)
                    .map(folder -> folder.resolve(FOLDER))
                    .filter(Files::isDirectory)
                    .findFirst();
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    /**
     * An installed application's files are not the user's to change, so each sample is copied once to where it can be
     * edited. If that fails, the shipped ones can still be played.
     */
    static Path ownCopy(Path shipped, Path own) {
        try (Stream<Path> samples = Files.list(shipped)) {
            for (Path sample : samples.filter(Files::isDirectory).toList()) {
                Path target = own.resolve(sample.getFileName());
                if (!Files.exists(target)) {
                    Path draft = Files.createDirectories(own).resolveSibling("." + sample.getFileName() + ".copying");
                    copy(sample, draft);
                    Files.move(draft, target);
                }
            }
            return own;
        } catch (IOException e) {
            return shipped;
        }
    }

    /** Contents only: the originals may be read-only. */
    private static void copy(Path from, Path to) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(from)) {
            files = all.filter(Files::isRegularFile).toList();
        }
        Files.createDirectories(to);
        for (Path file : files) {
            Path target = to.resolve(from.relativize(file));
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.write(target, Files.readAllBytes(file));
        }
    }
}
