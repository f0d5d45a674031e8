package liege.host;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A host's certificate.
 *
 * @param certificate a PKCS12 file, or a PEM file with the chain
 * @param key the PEM file of the private key, unless the other file holds it
 * @param password empty if there is none
 */
public record Tls(Path certificate, @Nullable Path key, String password) {
    @Override
    public String toString() {
        return certificate.toString();
    }
}
