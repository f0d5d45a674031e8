package liege.web.club;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import liege.host.HostSettings;
import liege.host.Tls;
import org.jspecify.annotations.Nullable;

/** A server's keys, and the settings that it remembers. A key that has been deleted from the file is made anew. */
final class ServerFile {
    static final String NAME = "server.json";

    private static final int FORMAT = 1;

    int format = FORMAT;
    String keeperKey = SecretKeys.fresh();
    volatile String clubKey = SecretKeys.fresh();
    boolean samplesInstalled;
    String listen = HostSettings.LOOPBACK;
    int port;

    @Nullable
    String url;

    @Nullable
    String certificate;

    @Nullable
    String privateKey;

    @Nullable
    String smtp;

    String mailFrom = "";

    static ServerFile in(Path dir) throws IOException {
        Path file = dir.resolve(NAME);
        ServerFile read = Files.exists(file) ? ClubJson.read(file, ServerFile.class) : new ServerFile();
        if (read.format > FORMAT) {
            throw new IOException(dir + " was served by a newer release of Liege; update Liege to go on with it");
        }
        return read;
    }

    ClubSettings settings(String password, String mailPassword) throws IOException {
        Tls tls = certificate == null
                ? null
                : new Tls(Path.of(certificate), privateKey == null ? null : Path.of(privateKey), password);
        return ClubSettings.of(
                HostSettings.LOCAL.listening(listen, port).reachedAt(url).secured(tls),
                smtp == null ? null : Smtp.of(smtp, mailFrom, mailPassword),
                null);
    }

    void remember(HostSettings hosting, @Nullable Smtp mail) {
        Tls tls = hosting.tls();
        listen = hosting.listen();
        port = hosting.port();
        url = hosting.url();
        certificate = tls == null ? null : tls.certificate().toAbsolutePath().toString();
        privateKey = tls == null || tls.key() == null
                ? null
                : Objects.requireNonNull(tls.key()).toAbsolutePath().toString();
        smtp = mail == null ? null : mail.server().toString();
        mailFrom = mail == null ? "" : mail.from();
    }

    synchronized void write(Path dir) throws IOException {
        ClubJson.write(dir.resolve(NAME), this);
    }
}
