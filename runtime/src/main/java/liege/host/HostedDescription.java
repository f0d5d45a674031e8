package liege.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/** What a hosted game's folder says of itself. Reading it is quick, and works whether or not its host is running. */
public final class HostedDescription {
    static final String FILE = "host.json";

    private static final int FORMAT = 1;

    /** The file. An invitation is {@code before}, a token and {@code after}. */
    record Form(
            int format,
            String module,
            String version,
            String title,
            String scenario,
            String listen,
            int port,
            @Nullable String url,
            @Nullable String certificate,
            @Nullable String key,
            Map<String, BotKind> bots,
            long paceMillis,
            @Nullable BotStrength strength,
            boolean hints,
            String before,
            String after) {}

    private final Path dir;
    private final Form form;

    private HostedDescription(Path dir, Form form) {
        this.dir = dir;
        this.form = form;
    }

    /** Empty unless the folder holds a hosted game. */
    public static Optional<HostedDescription> in(Path dir) throws IOException {
        Path file = dir.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        HostedDescription hosted;
        try {
            Form form = ProtocolJson.read(
                    ProtocolJson.parse(TextFile.decode(Files.readAllBytes(file)).text()), Form.class);
            if (Stream.of(form.module, form.version, form.title, form.scenario, form.listen, form.before, form.after)
                    .anyMatch(Objects::isNull)) {
                throw new IOException("a field is missing");
            }
            hosted = new HostedDescription(dir, form);
            hosted.hosting("");
        } catch (IOException | InvalidPathException e) {
            throw new IOException(
                    file + " cannot be read as a host's settings; "
                            + (hasGame(dir) ? "delete it and give them again" : "choose another folder"),
                    e);
        }
        if (hosted.form.format > FORMAT) {
            throw new IOException(dir + " was hosted by a newer release of Liege; update Liege to go on with it");
        }
        return Optional.of(hosted);
    }

    /** Whether a host would resume a game in this folder, even if its settings are lost. */
    public static boolean hasGame(Path dir) {
        return Files.exists(dir.resolve(HostFolder.JOURNAL));
    }

    static HostedDescription write(Path dir, Game game, HostSettings hosting, String before, String after)
            throws IOException {
        Optional<Tls> tls = Optional.ofNullable(hosting.tls());
        Form form = new Form(
                FORMAT,
                game.module().id(),
                game.module().version(),
                game.module().title(),
                game.view(null).scenario(),
                hosting.listen(),
                hosting.port(),
                hosting.url(),
                tls.map(Tls::certificate)
                        .map(path -> path.toAbsolutePath().toString())
                        .orElse(null),
                tls.map(Tls::key).map(path -> path.toAbsolutePath().toString()).orElse(null),
                hosting.bots(),
                hosting.pace().toMillis(),
                hosting.strength(),
                hosting.hints(),
                before,
                after);
        Path file = dir.resolve(FILE);
        byte[] bytes = ProtocolJson.bytes(form);
        if (!Files.exists(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
            SafeWrite.file(file, bytes);
        }
        return new HostedDescription(dir, form);
    }

    /** The module's id. */
    public String module() {
        return form.module;
    }

    public String version() {
        return form.version;
    }

    public String title() {
        return form.title;
    }

    public String scenario() {
        return form.scenario;
    }

    /** How it was last served. The password is for its certificate, if it has one. */
    public HostSettings hosting(String password) {
        Tls tls = form.certificate == null
                ? null
                : new Tls(Path.of(form.certificate), form.key == null ? null : Path.of(form.key), password);
        return new HostSettings(
                form.listen,
                form.port,
                form.url,
                tls,
                form.bots,
                Duration.ofMillis(form.paceMillis),
                Objects.requireNonNullElse(form.strength, BotStrength.NORMAL),
                form.hints);
    }

    /** By seat, for the seats that people hold. */
    public Map<String, String> invitations() throws IOException {
        Map<String, String> invitations = new LinkedHashMap<>();
        InvitationTokens.read(dir).seats().forEach((seat, token) -> invitations.put(seat, invitation(token)));
        return invitations;
    }

    /** The secret part of each of those. */
    public Map<String, String> tokens() throws IOException {
        return InvitationTokens.read(dir).seats();
    }

    public String spectatorsToken() throws IOException {
        return InvitationTokens.read(dir).spectators();
    }

    /** The same invitations, as addresses for a browser. */
    public Map<String, String> pages() throws IOException {
        Map<String, String> pages = invitations();
        pages.replaceAll((seat, invitation) -> Invitation.page(invitation));
        return pages;
    }

    /** The one that all spectators share. */
    public String spectators() throws IOException {
        return invitation(spectatorsToken());
    }

    /** Replaces a seat's invitation, or with null the spectators', and gives the new one. A running host heeds it. */
    public String revoke(@Nullable String seat) throws IOException {
        InvitationTokens tokens = InvitationTokens.revoke(dir, seat);
        return invitation(tokens.seats().getOrDefault(seat, tokens.spectators()));
    }

    /** The game as the folder has it now, with all its secrets. */
    public Game game() throws IOException {
        return HostFolder.replay(dir, Journal.read(dir.resolve(HostFolder.JOURNAL)), notice -> {})
                .game();
    }

    String invitation(String token) {
        return form.before + token + form.after;
    }
}
