package liege.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import liege.host.HostSettings;
import liege.host.Tls;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where a host or a server listens. What is left out stays as its folder remembers it. */
@SuppressWarnings("NullAway.Init")
final class ListenOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 for the last one, or any that is free.")
    @Nullable
    Integer port;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "127.0.0.1 by default, which only this machine can reach; 0.0.0.0 for all.")
    @Nullable
    String listen;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Where players reach the host, such as example.org or wss://example.org/liege.")
    @Nullable
    String url;

    @Option(names = "--cert", paramLabel = "FILE", description = "Serves TLS with this PEM or PKCS12 certificate.")
    @Nullable
    Path certificate;

    @Option(
            names = "--key",
            paramLabel = "FILE",
            description = "The PEM private key, if the certificate's file lacks it.")
    @Nullable
    Path key;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Its first line opens the PKCS12 file or the key.")
    @Nullable
    Path passwordFile;

    @Option(names = "--no-tls", description = "Stops using the certificate that it had.")
    boolean noTls;

    String password() throws IOException {
        return firstLine(passwordFile);
    }

    static String firstLine(@Nullable Path file) throws IOException {
        return file == null
                ? ""
                : TextFile.decode(Files.readAllBytes(file))
                        .text()
                        .lines()
                        .findFirst()
                        .orElse("");
    }

    HostSettings over(HostSettings before) throws IOException {
        require(port == null || (port >= 0 && port <= 0xffff), "--port must be from 0 to 65535");
        require(key == null || certificate != null, "--key needs --cert");
        require(!noTls || certificate == null, "--no-tls and --cert cannot go together");
        Tls tls = certificate != null ? new Tls(certificate, key, password()) : noTls ? null : before.tls();
        require(passwordFile == null || tls != null, "--password-file needs --cert");
        return before.listening(
                        Objects.requireNonNullElse(listen, before.listen()),
                        Objects.requireNonNullElse(port, before.port()))
                .reachedAt(url == null ? before.url() : url.isBlank() ? null : url)
                .secured(tls);
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
