package liege.host;

import java.io.IOException;
import java.util.List;
import liege.engine.Rules;

/** The versions of modules to which a server's games can move. */
public interface ModuleVersions {
    /** For a host of one game, which has no others. */
    ModuleVersions NONE = new ModuleVersions() {
        @Override
        public List<Version> of(String module) {
            return List.of();
        }

        @Override
        public Rules rules(String module, Version version) throws IOException {
            throw new IOException("this host has no other version");
        }
    };

    /** @param hash the SHA-256 of its packed file, since a correction may keep the number */
    record Version(String number, String hash) {}

    List<Version> of(String module) throws IOException;

    /** Fails if that is no longer installed. */
    Rules rules(String module, Version version) throws IOException;
}
