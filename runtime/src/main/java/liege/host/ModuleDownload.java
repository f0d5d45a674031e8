package liege.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.load.UserFolders;
import liege.model.Module;
import liege.model.Problem;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;

/** A module on its way from a host into the cache, where its hash is its name. A lost connection goes on where it was. */
final class ModuleDownload {
    /** A packed module is a little larger than what it unpacks to. */
    private static final long LARGEST = Limits.UNPACKED_BYTES + 32L * Limits.MEGABYTE;

    private final HostFolder.Parcel parcel;
    private final Path folder;
    private final Path file;
    private @Nullable Path draft;
    private long received;

    ModuleDownload(HostFolder.Parcel parcel, UserFolders home) throws IOException {
        if (!String.valueOf(parcel.hash()).matches(Sha256.PATTERN) || parcel.size() <= 0 || parcel.size() > LARGEST) {
            throw new IOException("the host's module has no hash, or is over the limit of "
                    + Limits.UNPACKED_BYTES / Limits.MEGABYTE + " MB");
        }
        this.parcel = parcel;
        folder = home.cache().resolve("modules");
        file = folder.resolve(parcel.hash() + ".liege");
        received = Files.isRegularFile(file) && Sha256.of(file).equals(parcel.hash()) ? parcel.size() : 0;
    }

    HostFolder.Parcel parcel() {
        return parcel;
    }

    long received() {
        return received;
    }

    boolean isComplete() {
        return received == parcel.size();
    }

    void add(byte[] part) throws IOException {
        if (part.length == 0 || received + part.length > parcel.size()) {
            throw new IOException("the host's module is not of the size that it gave");
        }
        try {
            if (draft == null) {
                draft = Files.createFile(SafeWrite.draftIn(Files.createDirectories(folder)));
            }
            Files.write(draft, part, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new IOException("the module cannot be kept in " + folder + ": " + e.getMessage(), e);
        }
        if (received + part.length == parcel.size()) {
            if (!Sha256.of(draft).equals(parcel.hash())) {
                throw new IOException("the module that arrived does not match its hash");
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        received += part.length;
    }

    /** Its data is checked as any module's is. Its rules are not compiled, since only the host runs them. */
    Client.Arrival open(String scenario, @Nullable String seat) throws IOException {
        ModuleFiles files = ModuleFiles.alone(file);
        Reading reading = ModuleReader.read(files);
        Module module = reading.module();
        if (reading.hasErrors()) {
            throw new IOException("the host's module has an error, or needs a newer Liege: "
                    + reading.problems().stream()
                            .filter(Problem::isError)
                            .findFirst()
                            .orElseThrow());
        } else if (seat != null
                && module.seats().stream().noneMatch(each -> each.id().equals(seat))) {
            throw new IOException("the host's module lacks the seat that it gave");
        }
        return new Client.Arrival(
                module.under(module.scenario(scenario)
                        .orElseThrow(() -> new IOException("the host's module lacks the scenario that it plays"))),
                files,
                seat);
    }

    /** Removes what has arrived of a module that will not be completed. */
    void abandon() {
        if (draft != null && !draft.toFile().delete() && Files.exists(draft)) {
            draft.toFile().deleteOnExit();
        }
    }
}
